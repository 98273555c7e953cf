"""The kernel's findings, as verdicts and moves."""

from osmosis.analysis.analyst import Solution, Verdict
from osmosis.analysis.osmosis.explain_deadlock import explain_deadlock
from osmosis.analysis.osmosis.kernel.layout import decide
from osmosis.analysis.osmosis.kernel.line import winning_line
from osmosis.analysis.osmosis.kernel.search import LOST, OPEN, WON
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position

_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE, OPEN: Verdict.UNKNOWN}


def verdict(rules: Osmosis, position: Position, budget: int) -> Verdict:
    return _VERDICTS[decide(layout_of(rules, position), budget).outcome]


def solve(rules: Osmosis, position: Position, budget: int) -> Solution:
    finding = decide(layout_of(rules, position), budget)
    if finding.winner:
        line = winning_line(finding.winner, budget - finding.positions)
        return Solution(Verdict.WINNABLE, numbering_of(position.foundations).decode(line))
    return Solution(_VERDICTS[finding.outcome], reason=explain_deadlock(position))
