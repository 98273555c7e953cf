"""Whether a position can be won, with all cards known. docs/analysis.md gives the method."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeGuard

from osmosis.analysis.doom import why_doomed
from osmosis.analysis.kernel import COMPILED
from osmosis.analysis.kernel.layout import decide
from osmosis.analysis.kernel.line import winning_line
from osmosis.analysis.kernel.search import LOST, OPEN, WON
from osmosis.analysis.numbering import layout_of, numbering_of
from osmosis.engine.errors import BadInput, OsmosisError, quoted
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import Move
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules

# The positions that a waiting player can be asked to sit through: a second or two.
PLAY_BUDGET = 2_000_000 if COMPILED else 50_000

NO_LIMIT = 2**60


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE, OPEN: Verdict.UNKNOWN}


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # a winning line, draws and redeals included
    reason: str | None = None  # why there is none, where the reserves alone are to blame


def can_solve(rules: Rules) -> TypeGuard[Osmosis]:
    return isinstance(rules, Osmosis)


def solvable(rules: Rules) -> Osmosis:
    """The same rules, or an error if the solver does not know them."""
    if not can_solve(rules):
        raise OsmosisError(f"There is no solver for {rules.game}: only for Osmosis and Peek")
    return rules


def solve(game: Game, budget: int | None = None) -> Solution:
    """Decide the present position of a game, looking at its hidden cards.

    The verdict is "unknown" only if `budget` positions were looked at without an answer.
    """
    rules, position, limit = solvable(game.rule_set), game.position, _limit(budget)
    finding = decide(layout_of(rules, position), limit)
    if finding.winner:
        line = winning_line(finding.winner, limit - finding.positions)
        return Solution(Verdict.WINNABLE, numbering_of(position.foundations).decode(line))
    return Solution(_VERDICTS[finding.outcome], reason=why_doomed(position))


def verdict_of(rules: Osmosis, position: Position, budget: int | None = None) -> Verdict:
    """The verdict alone, which is quicker."""
    return _VERDICTS[decide(layout_of(rules, position), _limit(budget)).outcome]


def _limit(budget: object) -> int:
    if budget is None:
        return NO_LIMIT
    if isinstance(budget, int) and not isinstance(budget, bool) and budget >= 0:
        return min(budget, NO_LIMIT)
    raise BadInput(f"{quoted(budget)} is not a budget: give a number of positions, or None")
