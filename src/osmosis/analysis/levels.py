"""Finding a deal that can be won."""

import secrets
from typing import Literal, TypeAlias

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.players import first_legal_wins
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import find_rules
from osmosis.engine.deals import random_deal, shuffled

Level: TypeAlias = Literal["winnable", "easy", "tricky"]

# Passing over the rare deal that needs more is quicker than deciding it.
_BUDGET = 2_000


def find_deal(rules_id: str, level: Level = "winnable") -> int:
    """A random deal that can be won: by playing the first legal card if easy, and not if tricky."""
    rules = find_rules(rules_id)
    listed = solver_for(rules).listed_deals
    while True:
        deal = secrets.choice(listed(rules)) if listed else random_deal()
        position = rules.deal(shuffled(deal))
        is_winnable = listed or verdict_of(rules, position, _BUDGET) is Verdict.WINNABLE
        if is_winnable and (
            level == "winnable" or first_legal_wins(rules, position) == (level == "easy")
        ):
            return deal
