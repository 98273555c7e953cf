"""Deals that are known to be winnable, since finding one can take longer than a player should wait.

`python -m tools.winnable_deals` proves every one. The daily deals are drawn from the start of each
list, so a list may grow at its end, but must never change.
"""

from functools import cache

from osmosis.analysis.columns.winnable_marks import MARKS
from osmosis.engine.games.columns import ColumnRules

FIRST_DEAL = 200_001


@cache
def winnable_deals(rules: ColumnRules) -> tuple[int, ...]:
    return tuple(deal for deal, mark in enumerate(marks_of(rules.id), FIRST_DEAL) if mark == "1")


def marks_of(rules_id: str) -> str:
    """A digit for each deal from the first: 1 if it is listed."""
    return "".join(f"{byte:08b}" for byte in bytes.fromhex(MARKS.get(rules_id, "")))
