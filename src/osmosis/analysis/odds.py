"""How many of a range of deals a player wins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from math import sqrt
from typing import NamedTuple

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.players import GLANCE, Player, find_player
from osmosis.analysis.solver import verdict_of
from osmosis.analysis.strategy import Strategy
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.engine.deals import parse_deal, shuffled
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game

WON, LOST, UNDECIDED = "W", "L", "?"

_OUTCOMES = {Verdict.WINNABLE: WON, Verdict.UNWINNABLE: LOST, Verdict.UNKNOWN: UNDECIDED}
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

    @classmethod
    def of(cls, outcomes: Counter[str]) -> "Tally":
        return cls(outcomes.total(), outcomes[WON], outcomes[UNDECIDED])


@dataclass(frozen=True)
class Comparison:
    """Another player's result on the same deals, and the first player's lead."""

    player: str
    won: int
    undecided: int
    share: float
    ahead: int  # deals that the first player won and this one lost
    behind: int  # and the reverse
    difference: float  # the first player's share, less this one's
    interval: tuple[float, float]  # of the difference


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
    against: Comparison | None
    won_deals: tuple[int, ...] = field(repr=False)
    lost_deals: tuple[int, ...] = field(repr=False)


class Ledger:
    """Adds up the outcomes of one player or two. Only a list of the deals makes it grow."""

    def __init__(self, rules: str, players: Sequence[str], asked: range, lists: bool) -> None:
        self._rules, self._players, self._asked, self._lists = rules, players, asked, lists
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._outcomes: list[str] = []

    def add(self, each_players: Sequence[str]) -> None:
        """Takes each player's `outcomes` of the next deals."""
        self._counts.update(zip(*each_players, strict=True))
        if self._lists:
            self._outcomes.append(each_players[0])

    def tally(self, player: int = 0) -> Tally:
        counts: Counter[str] = Counter()
        for each, deals in self._counts.items():
            counts[each[player]] += deals
        return Tally.of(counts)

    def odds(self) -> Odds:
        tally, first = self.tally(), self._asked.start
        last, outcomes = first + tally.deals - 1, "".join(self._outcomes)
        won, lost = (
            tuple(deal for deal, outcome in enumerate(outcomes, first) if outcome == wanted)
            for wanted in (WON, LOST)
        )
        figures = *tally, tally.share, tally.interval, last < self._asked[-1]
        against = self._comparison() if self._players[1:] else None
        return Odds(self._rules, self._players[0], first, last, *figures, against, won, lost)

    def _comparison(self) -> Comparison:
        def count(ours: str, theirs: str) -> int:
            return sum(self._counts[pair] for pair in product(ours, theirs))

        rival = self.tally(1)
        # Undecided deals go against the first player for the low end, and for them for the high.
        low, _ = _paired(count(WON, LOST), count(LOST + UNDECIDED, WON + UNDECIDED), rival.deals)
        _, high = _paired(count(WON + UNDECIDED, LOST + UNDECIDED), count(LOST, WON), rival.deals)
        lead = count(WON, LOST), count(LOST, WON), (self.tally().won - rival.won) / rival.deals
        figures = rival.won, rival.undecided, rival.share, *lead
        return Comparison(self._players[1], *figures, (low, high))


def odds(
    player: str | Strategy,
    rules: str = DEFAULT_RULES,
    deals: range = range(1, 1001),
    budget: int | None = None,
    against: str | Strategy | None = None,
) -> Odds:
    """How often a player wins. It is a name, or a function from a view to a move.

    >>> odds("perfect", rules="osmosis-3").won
    299
    """
    if not (isinstance(deals, range) and deals and deals.step == 1):
        raise BadInput(f"{quoted(deals)} is not a run of deals: give one like range(1, 1001)")
    for end in (deals[0], deals[-1]):
        parse_deal(end)
    players = [player] if against is None else [player, against]
    names = [p if isinstance(p, str) else getattr(p, "__name__", repr(p)) for p in players]
    ledger = Ledger(rules, names, deals, lists=True)
    ledger.add(outcomes(rules, players, deals, budget))
    return ledger.odds()


def outcomes(
    rules_id: str, players: Sequence[str | Strategy], deals: range, budget: int | None = None
) -> list[str]:
    """For each player, a letter for each deal. `budget` is the perfect player's, for each deal."""
    rules = find_rules(rules_id)

    def verdict(deal: int, budget: int | None) -> Verdict:
        return verdict_of(rules, rules.deal(shuffled(deal)), budget)

    def outcome(player: Player, deal: int) -> str:
        if not player.wins:
            return _OUTCOMES[verdict(deal, budget)]
        if player.skips_lost_deals and verdict(deal, GLANCE) is Verdict.UNWINNABLE:
            return LOST
        return WON if player.wins(Game(rules_id, deal)) else LOST

    found = list(map(find_player, players))
    return ["".join(outcome(player, deal) for deal in deals) for player in found]


def tally(rules_id: str, player: str | Strategy, deals: range, budget: int | None = None) -> Tally:
    return Tally.of(Counter(outcomes(rules_id, [player], deals, budget)[0]))


def _paired(ahead: int, behind: int, deals: int) -> tuple[float, float]:
    """Bonett and Price's 95% interval for the difference of two shares of the same deals."""
    more, fewer = (ahead + 1) / (deals + 2), (behind + 1) / (deals + 2)
    spread = _Z * sqrt((more + fewer - (more - fewer) ** 2) / (deals + 2))
    return max(more - fewer - spread, -1), min(more - fewer + spread, 1)


def _wilson(won: int, deals: int) -> tuple[float, float]:
    middle = won + _Z**2 / 2
    spread = _Z * sqrt(won * (deals - won) / deals + _Z**2 / 4)
    return max((middle - spread) / (deals + _Z**2), 0), min((middle + spread) / (deals + _Z**2), 1)
