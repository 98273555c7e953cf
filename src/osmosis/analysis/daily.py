"""The deal of the day. Calendars and shared links rest on it, so it must never change."""

import datetime
import hashlib
from itertools import count

from osmosis.analysis.solver import Verdict, solvable, verdict_of
from osmosis.engine.catalog import find_rules
from osmosis.engine.deals import shuffled


def daily_deal(rules_id: str, date: datetime.date) -> int:
    """The first winnable number in a sequence made from the rules and the date.

    It is solved without a budget, so that a faster or slower solver picks the same deal.
    """
    rules = solvable(find_rules(rules_id))
    day = f"draw {rules.draw}{' strict' if rules.strict else ''} {date.isoformat()}"
    if rules.peek:  # or its open reserves would spoil the day's Osmosis
        day = f"peek {day}"
    return next(
        deal
        for deal in (_number(f"{day} {attempt}") for attempt in count(1))
        if verdict_of(rules, rules.deal(shuffled(deal))) is Verdict.WINNABLE
    )


def _number(text: str) -> int:
    return 1 + int.from_bytes(hashlib.sha256(text.encode()).digest()) % 999_999_999
