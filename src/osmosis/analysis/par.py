"""The share of winnable deals that careless play wins, and that the coach does.

docs/odds.md gives the runs that these come from, and a test holds the two together.
"""

from typing import NamedTuple


class _Shares(NamedTuple):
    careless: float  # of winnable deals; those that it wins are the easy ones
    coach_on_any: float  # of those ordinary shuffles that can be won
    coach_on_easy: float
    coach_on_tricky: float
    careless_on_fair: float = 0


_SHARES = {
    "osmosis": _Shares(0.65, 0.87, 193 / 200, 149 / 200, 0.65),
    "osmosis-3": _Shares(0.16, 0.85, 180 / 200, 164 / 200, 0.17),
    "osmosis-3-strict": _Shares(0.16, 0.85, 182 / 200, 171 / 200, 0.17),
    "osmosis-limited": _Shares(0.64, 0.81, 171 / 200, 128 / 200, 0.70),
    "peek": _Shares(0.65, 1, 1, 1, 0.58),
    "peek-3": _Shares(0.16, 1, 1, 1, 0.16),
    "peek-3-strict": _Shares(0.16, 1, 1, 1, 0.16),
    "peek-limited": _Shares(0.64, 1, 1, 197 / 200, 0.64),
    "canfield": _Shares(0.08, 0.63, 1, 37 / 50),
    "klondike": _Shares(0.32, 0.80, 186 / 200, 163 / 200),
    "klondike-3": _Shares(0.08, 0.56, 165 / 200, 135 / 200),
    "klondike-vegas": _Shares(0.07, 0.22, 39 / 50, 15 / 50),
    "klondike-3-vegas": _Shares(0.04, 0.19, 40 / 50, 13 / 50),
}


def par(rules_id: str, level: str, *, is_fair: bool = False) -> tuple[float, float]:
    """Careless play's share and the coach's, of the winnable deals of a level."""
    shares = _SHARES[rules_id]
    usual = shares.careless_on_fair if is_fair else shares.careless
    easy = {"easy": 1, "tricky": 0}.get(level, usual)
    if is_fair:
        return easy, 1
    if level == "any":
        return easy, shares.coach_on_any
    return easy, easy * shares.coach_on_easy + (1 - easy) * shares.coach_on_tricky
