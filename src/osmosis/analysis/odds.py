"""How many of a range of deals a player wins."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, Self

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.players import GLANCE, find_player
from osmosis.analysis.solver import verdict_of
from osmosis.analysis.strategy import Strategy
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.engine.deals import parse_deal, shuffled
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class Tally(NamedTuple):
    deals: int = 0
    won: int = 0
    undecided: int = 0

    @property
    def share(self) -> float:
        return self.won / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share won, with undecided deals going either way."""
        most = self.won + self.undecided
        return _wilson(self.won, self.deals)[0], _wilson(most, self.deals)[1]

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))


@dataclass(frozen=True)
class Odds:
    """The result of `odds`. `osmosis odds --json` prints these fields."""

    rules: str
    player: str
    first: int
    last: int
    deals: int
    won: int
    undecided: int
    share: float
    interval: tuple[float, float]
    interrupted: bool

    @classmethod
    def of(cls, rules: str, player: str, asked: range, counted: Tally) -> Self:
        last = asked.start + counted.deals - 1
        figures = counted.share, counted.interval
        return cls(rules, player, asked.start, last, *counted, *figures, last < asked[-1])


def odds(
    player: str | Strategy,
    rules: str = DEFAULT_RULES,
    deals: range = range(1, 1001),
    budget: int | None = None,
) -> Odds:
    """How often a player wins. It is a name, or a function from a view to a move.

    >>> odds("perfect", rules="osmosis-3").won
    299
    """
    if not (isinstance(deals, range) and deals and deals.step == 1):
        raise BadInput(f"{quoted(deals)} is not a run of deals: give one like range(1, 1001)")
    for end in (deals[0], deals[-1]):
        parse_deal(end)
    name = player if isinstance(player, str) else getattr(player, "__name__", repr(player))
    return Odds.of(rules, name, deals, tally(rules, player, deals, budget))


def tally(rules_id: str, player: str | Strategy, deals: range, budget: int | None = None) -> Tally:
    """`budget` is the perfect player's, for each deal."""
    rules, found = find_rules(rules_id), find_player(player)

    def verdict(deal: int, budget: int | None) -> Verdict:
        return verdict_of(rules, rules.deal(shuffled(deal)), budget)

    won = undecided = 0
    for deal in deals:
        if not found.wins:
            answer = verdict(deal, budget)
            won += answer is Verdict.WINNABLE
            undecided += answer is Verdict.UNKNOWN
        elif not (found.skips_lost_deals and verdict(deal, GLANCE) is Verdict.UNWINNABLE):
            won += found.wins(Game(rules_id, deal))
    return Tally(len(deals), won, undecided)


def _wilson(won: int, deals: int) -> tuple[float, float]:
    middle = won + _Z**2 / 2
    spread = _Z * sqrt(won * (deals - won) / deals + _Z**2 / 4)
    return max((middle - spread) / (deals + _Z**2), 0), min((middle + spread) / (deals + _Z**2), 1)
