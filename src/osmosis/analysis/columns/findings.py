"""The kernel's searches, each made once. A review asks for one position several times."""

from functools import lru_cache

from osmosis.analysis.columns.kernel.search import OPEN, Finding, decide
from osmosis.analysis.columns.numbering import table_of
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.position import Position


def finding_for(rules: ColumnRules, position: Position, budget: int) -> Finding:
    """What a search with this budget finds, whatever was asked before."""
    earlier = _findings(rules, position)
    for finding in earlier:
        # A budget only says when a search stops, so a smaller search is the start of a larger.
        if finding.positions >= budget if finding.outcome == OPEN else finding.positions <= budget:
            return finding
    earlier.append(finding := decide(table_of(rules, position), budget))
    return finding


@lru_cache(maxsize=256)
def _findings(rules: ColumnRules, position: Position) -> list[Finding]:
    return []
