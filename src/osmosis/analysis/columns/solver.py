"""The kernel's findings, as verdicts and moves."""

from osmosis.analysis.analyst import Solution, Verdict
from osmosis.analysis.columns.findings import finding_for
from osmosis.analysis.columns.kernel.search import LOST, OPEN, WON
from osmosis.analysis.columns.line import winning_line
from osmosis.analysis.columns.stuck import explain_loss
from osmosis.analysis.effort import Effort
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.position import Position

_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE, OPEN: Verdict.UNKNOWN}


def budget_of(effort: Effort) -> int:
    """A fifth of the usual. These searches often spend it all, and a review makes a dozen."""
    return effort.positions // 5


def verdict(rules: ColumnRules, position: Position, budget: int) -> Verdict:
    return _VERDICTS[finding_for(rules, position, budget).outcome]


def solve(rules: ColumnRules, position: Position, budget: int) -> Solution:
    finding = finding_for(rules, position, budget)
    if finding.outcome == WON:
        return Solution(Verdict.WINNABLE, winning_line(rules, position, finding.line))
    return Solution(_VERDICTS[finding.outcome], reason=explain_loss(position))
