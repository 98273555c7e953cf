"""The picks of a suit that can lose a game of draw one, where nothing else can."""

from collections.abc import Iterator

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.effort import NO_LIMIT
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.analysis.osmosis.solver import verdict
from osmosis.engine.cards import Card
from osmosis.engine.games.osmosis import Osmosis, fits, suit_picked
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon


def losing_picks(rules: Osmosis, position: Position) -> Iterator[tuple[Position, Card]]:
    """Each base card that loses a game which could be won until then, with the table before it.

    Every safe card is played first. That changes no verdict and takes no base card away, so a
    player who holds safe cards back meets no other losing pick.
    """
    position = after_safe_cards(rules, position)
    for card in _within_reach(position):
        if suit_picked(position, card):
            before = _drawn_to(position, card)
            after = rules.after(before, card)
            if verdict(rules, after, NO_LIMIT) is Verdict.UNWINNABLE:
                yield before, card
            elif not after.foundations[2]:  # the third row's suit settles the fourth's
                yield from losing_picks(rules, after)


def after_the_look(rules: Osmosis, position: Position) -> Knowledge:
    """What a player knows of a table once they have been through the stock."""
    view = rules.view(position)
    memory = {pile.id: pile.cards for pile in view.piles}
    return knowledge_of(view, memory | {"stock": position.talon.stock[::-1]})


def after_safe_cards(rules: Osmosis, position: Position) -> Position:
    """After every safe card of the reserves and the stock, and those that they lead to."""
    while safe := [
        card
        for card in _within_reach(position)
        if fits(position, card) and not suit_picked(position, card)
    ]:
        for card in safe:
            position = rules.after(_drawn_to(position, card), card)
    return position


def _within_reach(position: Position) -> list[Card]:
    return [*(pile[-1] for pile in position.reserves if pile), *position.talon.rewound.stock]


def _drawn_to(position: Position, card: Card) -> Position:
    """With the card on top of the waste, unless it is in a reserve."""
    cards = position.talon.rewound.stock
    drawn = cards.index(card) + 1 if card in cards else 0
    return position.with_talon(Talon(cards[drawn:], cards[:drawn], min(drawn, 1)))
