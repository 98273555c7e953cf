"""Why a position is lost, where that can be shown: a card that can never move, or one that a
regrouping of the stock hides."""

from osmosis.analysis.analyst import Cause, Remark
from osmosis.analysis.columns.solver import solve
from osmosis.analysis.columns.stuck import explain_loss, stuck_cards
from osmosis.analysis.passes import regrouping
from osmosis.analysis.words import say
from osmosis.engine.cards import Card
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.language import sentences, tr
from osmosis.engine.moves import Move, card_of
from osmosis.engine.position import Position


def cause(rules: ColumnRules, before: Position, move: Move | None, budget: int) -> Cause | None:
    after = rules.after(before, move) if move else before
    if text := explain_loss(after):
        cards = stuck_cards(after)
        return Cause(text, (Remark(text, cards),), cards=cards)
    if not (move and rules.draw > 1 and (taken := card_of(move)) in before.talon.waste):
        return None
    card = _first_taken(rules, before, budget)
    was_up, is_up = (card in at.talon.within_reach(rules.draw) for at in (before, after))
    if not card or card == taken or is_up or not was_up:
        return None
    text = sentences(
        say("Taking the {taken} hides the {card} on the next pass.", taken=taken, card=card),
        tr("There is a win that takes that card first."),
    )
    remark = Remark(text, (card,), passes=regrouping(before, taken, card))
    return Cause(text, (remark,), out_of_reach=card, is_hidden=True)


def _first_taken(rules: ColumnRules, position: Position, budget: int) -> Card | None:
    """The first card that the solver's win takes from the stock."""
    stock = position.talon.rewound.stock
    cards = map(card_of, solve(rules, position, budget).moves)
    return next((card for card in cards if card in stock), None)
