"""The stock's groups of three, as a cause shows them."""

from osmosis.analysis.analyst import Pass
from osmosis.engine.cards import Card
from osmosis.engine.language import trc
from osmosis.engine.position import Position


def regrouping(before: Position, taken: Card, out_of_reach: Card | None) -> tuple[Pass, ...]:
    """The next pass with a card of the waste left where it is, and with it taken."""
    left = before.talon.rewound.stock
    return (
        Pass(trc("the stock, if a card is left", "Not taken"), left, taken, out_of_reach),
        Pass(
            trc("the stock, if a card is taken", "If taken"),
            tuple(card for card in left if card != taken),
            taken,
            out_of_reach,
        ),
    )
