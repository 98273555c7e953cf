"""The deal of the day. Calendars and shared links rest on it, so it must never change."""

import datetime
import hashlib
from collections.abc import Iterator
from itertools import count, islice

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import find_rules
from osmosis.engine.deals import shuffled

# Where a game lists its winnable deals, the days go round this many from the start of the list.
_DAYS_IN_A_ROUND = 5_000
_STRIDE = 1_913  # shares no factor with that, so no deal comes twice in a round
_MOST_CANDIDATES = 1_000  # far more than any day passes over


def daily_deal(rules_id: str, date: datetime.date) -> int:
    """A listed deal, or else the first winnable number in a sequence made from the rules and date.

    That is solved without a budget, so that a faster or slower solver picks the same deal.
    """
    rules = find_rules(rules_id)
    solver = solver_for(rules)
    name = solver.daily_name(rules)
    if listed_deals := solver.listed_deals:
        return listed_deals(rules)[(_number(name) + date.toordinal() * _STRIDE) % _DAYS_IN_A_ROUND]
    return next(
        deal
        for deal in _candidates(name, date)
        if verdict_of(rules, rules.deal(shuffled(deal))) is Verdict.WINNABLE
    )


def is_daily_deal(rules_id: str, date: datetime.date, deal: int) -> bool:
    """It asks the solver only about a number that the day could have."""
    rules = find_rules(rules_id)
    solver = solver_for(rules)
    likely = islice(_candidates(solver.daily_name(rules), date), _MOST_CANDIDATES)
    return bool(solver.listed_deals or deal in likely) and deal == daily_deal(rules_id, date)


def _candidates(name: str, date: datetime.date) -> Iterator[int]:
    return (_number(f"{name} {date.isoformat()} {attempt}") for attempt in count(1))


def _number(text: str) -> int:
    return 1 + int.from_bytes(hashlib.sha256(text.encode()).digest()) % 999_999_999
