"""What the coach of Canfield and Klondike does next, and why.

Following it always ends. A safe card never comes back but as part of a plan, and plans never circle
(see the planner). A draw either shows new cards, or runs down a pass that is out of step with a new
one, or changes nothing that a plan is made from, so the card that it was for stays the one wanted.
Under a limit on passes the draws run out.
"""

from functools import cache, lru_cache, reduce
from typing import NamedTuple

from osmosis.analysis.columns.facts import Fact, FactKind, fact_about, side_effect
from osmosis.analysis.columns.kernel.cardsets import EVERY_CARD
from osmosis.analysis.columns.kernel.evaluator import Evaluator
from osmosis.analysis.columns.kernel.known import HOME, Known
from osmosis.analysis.columns.kernel.planner import plan
from osmosis.analysis.columns.knowledge import STAND_IN, known_table
from osmosis.analysis.columns.numbering import numbering_of
from osmosis.analysis.columns.weights import WEIGHTS
from osmosis.analysis.effort import Effort
from osmosis.engine.cards import rank_of
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.moves import Move, to_column
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon
from osmosis.engine.view import Play


class Choice(NamedTuple):
    play: Play | None  # it may take drawing to get to its card; None is drawing alone
    fact: Fact


def choose(rules: ColumnRules, position: Position, effort: Effort) -> Choice | None:
    """For a position as seen. None when no move gains anything."""
    talon = position.talon
    is_free = not rules.passes  # whether drawing costs nothing
    is_in_step = is_free and len(talon.waste) % rules.draw == 0
    has_unseen = STAND_IN in talon.stock
    plays = at_once = list(rules.plays(position))
    if not has_unseen:
        plays = at_once + rules.accepts(position, talon.within_reach(rules.draw))

    for play in plays if is_free else at_once:
        if rules.is_safe(position, play):
            starts = rank_of(play.card) == rules.base(position)
            return Choice(play, Fact(FactKind.STARTS_FOUNDATION if starts else FactKind.SAFE))
    if has_unseen and is_in_step:
        return Choice(None, Fact(FactKind.FREE_LOOK))

    if is_in_step or (is_free and not talon.stock):
        # One plan then serves for all the draws up to its card.
        position = position.with_talon(Talon(talon.waste + talon.stock))
    if planned := _first_move(rules, position, effort.plan_tables):
        move, fact = planned
        if chosen := next((play for play in plays if play.move == move), None):
            is_alone = not has_unseen and all(play.card == chosen.card for play in plays)
            if is_alone and fact.kind is FactKind.ODDS:
                fact = Fact(FactKind.ONLY_CARD)
            return Choice(chosen, fact)
    if not is_free and talon.move and (has_unseen or not rules.is_stuck(position)):
        return Choice(None, Fact(FactKind.NO_GAIN))
    return Choice(None, Fact(FactKind.UNSEEN_STOCK)) if has_unseen else None


@lru_cache(maxsize=256)
def _first_move(rules: ColumnRules, position: Position, tables: int) -> tuple[Move, Fact] | None:
    table, names = known_table(rules, position), numbering_of(rules, position).cards
    steps = plan(table, _evaluator(rules), tables)
    if not steps:
        return None
    card, target = names[steps[0].card], steps[0].target
    wins = reduce(Known.after, steps, table).home == EVERY_CARD
    fact = (
        fact_about(table, steps, names)
        or side_effect(table, steps[0], names)
        or Fact(FactKind.LEADS_TO_WIN if wins else FactKind.ODDS)
    )
    return card if target == HOME else to_column(card, target), fact


@cache
def _evaluator(rules: ColumnRules) -> Evaluator:
    return Evaluator(list(map(int, WEIGHTS[rules.id].split())))
