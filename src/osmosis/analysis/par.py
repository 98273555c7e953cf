"""The share of winnable deals that careless play wins, and that the coach does.

docs/odds.md gives the runs that these come from.
"""

from typing import NamedTuple


class _Shares(NamedTuple):
    careless: float  # of winnable deals; those that it wins are the easy ones
    coach: float
    coach_on_easy: float


_SHARES = {
    "osmosis": _Shares(0.65, 0.87, 0.9),
    "osmosis-3": _Shares(0.16, 0.85, 0.9),
    "osmosis-3-strict": _Shares(0.16, 0.85, 0.9),
    "peek": _Shares(0.65, 1, 1),
    "peek-3": _Shares(0.16, 1, 1),
    "peek-3-strict": _Shares(0.16, 1, 1),
    "osmosis-limited": _Shares(0.64, 0.79, 0.87),
    "peek-limited": _Shares(0.64, 0.99, 1),
    "klondike-vegas": _Shares(0.07, 0.24, 0.58),
    "klondike-3-vegas": _Shares(0.04, 0.18, 0.83),
    "klondike": _Shares(0.32, 0.8, 0.9),
    "klondike-3": _Shares(0.08, 0.56, 0.81),
    "canfield": _Shares(0.08, 0.63, 1),
}


def par(rules_id: str, level: str) -> tuple[float, float]:
    """Careless play's share and the coach's, of easy, tricky or all winnable deals."""
    careless, coach, on_easy = _SHARES[rules_id]
    if level == "easy":
        return 1, on_easy
    if level == "tricky":
        return 0, (coach - careless * on_easy) / (1 - careless)
    return careless, coach
