"""Every family's analyst, by the rule sets that it declares."""

from typing import Any

from osmosis.analysis.analyst import Analyst, Solver
from osmosis.analysis.columns.analyst import ANALYST as COLUMNS
from osmosis.analysis.osmosis.analyst import ANALYST as OSMOSIS
from osmosis.engine.errors import OsmosisError
from osmosis.engine.rules import Rules

_FAMILIES: tuple[Analyst[Any], ...] = (OSMOSIS, COLUMNS)
_ANALYSTS = {rules: analyst for analyst in _FAMILIES for rules in analyst.rule_sets}


def analyst_for(rules: Rules) -> Analyst[Any]:
    if rules not in _ANALYSTS:
        raise OsmosisError(f"No analyst was made for these rules of {rules.game}")
    return _ANALYSTS[rules]


def solver_for(rules: Rules) -> Solver[Any]:
    return analyst_for(rules).solver


def is_quick(rules: Rules) -> bool:
    """Whether deals are decided so quickly that they can be sifted while a player waits."""
    return not solver_for(rules).listed_deals
