"""Whether a game could still be won, before any move and after each."""

from itertools import accumulate, pairwise
from typing import TypeAlias

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.solver import budget_for, verdict_of
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules

Timeline: TypeAlias = tuple[bool | None, ...]  # None where the solver could not decide

# Small searches go first, so that the whole budget is spent only on positions still in doubt.
_SHARES_OF_BUDGET = (64, 8, 1)


def timeline(rules: Rules, positions: list[Position], budget: int) -> Timeline:
    """`budget` is for each search. Positions with only harmless moves between them share one."""
    risks = (not _is_harmless(rules, *step) for step in pairwise(positions))
    groups = list(accumulate(risks, initial=0))
    # The last of a group is searched, because a review goes on to ask for its winning line.
    searched = list(dict(zip(groups, positions, strict=True)).values())
    alive, lost = -1, len(searched)
    # A greater budget begins as a review's first step does, whose searches may be remembered.
    usual = min(budget, budget_for(rules, EFFORT) // 2)
    for each in sorted({usual // share for share in _SHARES_OF_BUDGET} | {budget}):
        alive, lost = _narrowed(rules, searched, alive, lost, each)
    return tuple(True if group <= alive else False if group >= lost else None for group in groups)


def _is_harmless(rules: Rules, before: Position, after: Position) -> bool:
    """Whether the move between them is a safe card, or a draw that more draws can take back."""
    safe = (play.move for play in rules.plays(before) if rules.is_safe(before, play))
    return before in rules.drawing_on(after) or any(rules.after(before, m) == after for m in safe)


def _narrowed(
    rules: Rules, positions: list[Position], alive: int, lost: int, budget: int
) -> tuple[int, int]:
    """The last position known to be winnable, and the first known to be lost.

    A game once lost stays lost, so halving finds the turn in a few searches. Undecided positions
    split the span in doubt. Its first part is halved, and then its last.
    """
    undecided: list[int] = []
    while True:
        marks = [alive, *sorted(index for index in undecided if alive < index < lost), lost]
        start, stop = marks[:2] if marks[1] - marks[0] > 1 else marks[-2:]
        if stop - start == 1:
            return alive, lost
        middle = (start + stop + 1) // 2
        match verdict_of(rules, positions[middle], budget):
            case Verdict.WINNABLE:
                alive = middle
            case Verdict.UNWINNABLE:
                lost = middle
            case Verdict.UNKNOWN:
                undecided.append(middle)
