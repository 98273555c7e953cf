"""What the first step of a plan does for the rest of it, as a fact that a player can check."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from osmosis.analysis.columns.kernel.cardsets import SUITS
from osmosis.analysis.columns.kernel.known import HOME, RESERVE, TALON, Known, Step
from osmosis.engine.cards import Cards


class FactKind(Enum):
    # Moves that cost nothing.
    STARTS_FOUNDATION = auto()
    SAFE = auto()
    FREE_LOOK = auto()
    # Facts about the move.
    UNSEEN_STOCK = auto()
    NO_GAIN = auto()  # under a limit on passes, nothing is gained before the next draw
    ONLY_CARD = auto()
    TURNS_UP = auto()
    EMPTIES_RESERVE = auto()
    # Facts about another card, which can then be moved. One that the plan moves is preferred.
    MAKES_PLACE = auto()
    MAKES_SPACE = auto()
    LETS_FOLLOW = auto()
    UNCOVERS = auto()
    UNCOVERS_PLACE = auto()  # of two cards: the one uncovered, and the one that fits on it
    BRINGS_WITHIN_REACH = auto()
    WOULD_HIDE = auto()  # taking this stock card first would put the chosen one out of reach
    # No simple fact.
    LEADS_TO_WIN = auto()
    ODDS = auto()


class Fact(NamedTuple):
    kind: FactKind
    cards: Cards = ()
    leads_to_turning_up: bool = False  # whether the plan moves the last of them to that end


def fact_about(table: Known, steps: Sequence[Step], names: Cards) -> Fact | None:
    """`names` gives each card by its number."""
    tables = list(accumulate(steps, Known.after, initial=table))
    first, after = steps[0], tables[1]
    if after.buried < table.buried:
        return Fact(FactKind.EMPTIES_RESERVE if len(table.reserve) == 1 else FactKind.TURNS_UP)
    turns_up = len(table.reserve) != 1 and tables[-1].buried < table.buried
    for later, before_it in zip(steps[1:], tables[1:], strict=False):
        if link := _link(table, first, after, later, before_it):
            reason, *cards = link
            leads = turns_up and before_it.buried == table.buried
            return Fact(reason, tuple(names[card] for card in cards), leads)
    return None


def side_effect(table: Known, first: Step, names: Cards) -> Fact | None:
    """For a step that prepares no other of its plan: what it does for a move that could follow."""
    after = table.after(first)
    for later in after.steps():
        if link := _link(table, first, after, later, after):
            reason, *cards = link
            return Fact(reason, tuple(names[card] for card in cards))
    rivals = (
        s for s in table.steps() if s.source == first.source == TALON and s.card != first.card
    )
    for rival in rivals:
        if _reaches(after, rival.card) and not _reaches(table.after(rival), first.card):
            return Fact(FactKind.WOULD_HIDE, (names[rival.card],))
    return None


def _link(
    before: Known, first: Step, after: Known, later: Step, before_it: Known
) -> tuple[FactKind, *tuple[int, ...]] | None:
    """How the first step, from `before` to `after`, prepares a later one."""
    card = later.card
    if card == first.card:
        return None
    place = later.target if _is_new_place(before, after, later, before_it) else None
    if first.target == place:
        return FactKind.MAKES_PLACE, card
    if first.target == later.target == HOME and card == first.card + SUITS:
        return FactKind.LETS_FOLLOW, card
    if first.source < RESERVE:
        left = after.columns[first.source]
        if first.source == place:
            return (
                (FactKind.UNCOVERS_PLACE, left[-1], card) if left else (FactKind.MAKES_SPACE, card)
            )
        if left and left[-1] == card:
            return FactKind.UNCOVERS, card
    if first.source == later.source == TALON and _reaches(after, card) > _reaches(before, card):
        return FactKind.BRINGS_WITHIN_REACH, card
    return None


def _is_new_place(before: Known, after: Known, later: Step, before_it: Known) -> bool:
    """Whether a later card, which had no place, goes on a column as the first step left it."""
    if later.target == HOME or before_it.columns[later.target] != after.columns[later.target]:
        return False
    return not any(before.takes(column) >> later.card & 1 for column in before.columns)


def _reaches(table: Known, card: int) -> bool:
    """In this pass, or in another if a redeal is left."""
    index = table.talon.index(card)
    return table.is_within_reach(index) or (table.redeals > 0 and (index + 1) % table.draw == 0)
