"""A player's figures under one rule set: folds over the counted games."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from osmosis.analysis.losses import Loss
from osmosis.engine.catalog import find_rules
from osmosis.play.document import GameDocument, Level, Outcome
from osmosis.play.scores import counted_score, with_time

CHART_DAYS = 365


class Summary(NamedTuple):
    """What the figures and the calendar need of a game. Hosts store it, as a JSON list."""

    rules: str
    started_at: int
    date: str | None
    level: Level
    verdict: str | None
    outcome: Outcome | None = None
    finished_at: int = 0
    moves: int = 0
    seconds: int = 0
    helped: bool = False
    undos: int = 0
    loss: Loss | None = None
    is_linked: bool = False
    score: int | None = None
    quick: bool = False
    practice: Literal["repeat", "puzzle"] | None = None  # it earns its day, and does not count
    deal: str | None = None  # see `once_each`

    @property
    def timed_score(self) -> int | None:
        return with_time(self.rules, self.score, self.seconds, self.outcome == "won")

    @property
    def stars(self) -> int:
        return stars_for(self.helped, self.undos) if self.outcome == "won" else 0


@dataclass(frozen=True)
class Day:
    date: datetime.date
    played: int
    won: int


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    lost: int
    open: int
    streak: int
    best_streak: int
    best_seconds: int | None  # by hand; in a standing, of the games played as that one was
    best_quick_seconds: int | None
    fewest_moves: int | None
    best_score: int | None
    best_timed_score: int | None
    total_score: int | None  # in Vegas, with the open games
    winnable_played: int
    winnable_won: int
    chart: list[Day] = field(default_factory=list)  # see `by_day`


@dataclass(frozen=True)
class Standing:
    """A win, beside the games that were decided before it under the same rules."""

    moves: int
    seconds: int
    helped: bool
    quick: bool
    undos: int
    stars: int
    score: int | None
    timed_score: int | None
    streak: int
    days_in_a_row: int  # the run of daily deals won that this one is part of
    before: Statistics


def stars_for(helped: bool, undos: int) -> int:
    """One for a win, one more without help, and one more without an undo."""
    return 1 + (not helped) + (not undos)


def summary_of(doc: GameDocument) -> Summary | None:
    if doc.started_at is None:
        return _day_earned(doc)
    begun = doc.rules, doc.started_at, str(doc.date) if doc.date else None, doc.level, doc.verdict
    deal = doc.deal if doc.counts_once else None
    if not (result := doc.result):
        return Summary(*begun, score=counted_score(doc), deal=deal)
    figures = len(result.reach.moves), result.seconds, result.helped, result.undos
    more = result.loss, doc.kind == "linked", counted_score(doc), result.quick
    return Summary(*begun, result.outcome, result.at, *figures, *more, deal=deal)


def _day_earned(doc: GameDocument) -> Summary | None:
    if not (doc.date and (won := doc.result)):
        return None
    dealt = Summary(doc.rules, won.at, str(doc.date), doc.level, None, won.outcome, won.at)
    practice: Literal["repeat", "puzzle"] = "puzzle" if doc.exercise else "repeat"
    return dealt._replace(helped=won.helped, undos=won.undos, practice=practice)


def once_each(games: Sequence[Summary]) -> list[Summary]:
    """Devices that are apart can each begin a game of one deal. Only one of them counts: the first
    win, or else the first loss. A daily deal still counts if New game happened to deal the same
    cards."""
    by_chance = {(game.rules, game.deal) for game in games if game.level != "any" and not game.date}
    best: dict[object, Summary] = {}
    with_deal = (game for game in games if game.deal)
    for game in sorted(with_deal, key=lambda g: (g.outcome != "won", not g.outcome, _turn(g))):
        deal = game.rules, game.deal
        best.setdefault((deal, game.date if deal in by_chance else None), game)
    return [game for game in games if not game.deal] + list(best.values())


def statistics(games: Sequence[Summary], *, quick: bool = False) -> Statistics:
    """The best time and timed score are of games played by hand or, if `quick`, with Quick play."""
    decided = sorted((s for s in games if s.outcome), key=_turn)
    runs = groupby(game.outcome == "won" for game in decided)
    streaks = [len(list(run)) if is_won else 0 for is_won, run in runs]
    wins = [game for game in decided if game.outcome == "won"]
    unaided = [game for game in wins if not game.helped]
    winnable = list(filter(is_known_winnable, games))
    scored = [game for game in decided if game.score is not None and not game.helped]
    is_vegas = games and find_rules(games[0].rules).scoring == "vegas"
    return Statistics(
        played=len(games),
        won=len(wins),
        lost=len(decided) - len(wins),
        open=len(games) - len(decided),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_seconds=_fastest(game for game in unaided if game.quick == quick),
        best_quick_seconds=_fastest(game for game in unaided if game.quick),
        fewest_moves=min((game.moves for game in unaided), default=None),
        best_score=_best(game.score for game in scored),
        best_timed_score=_best(game.timed_score for game in scored if game.quick == quick),
        total_score=sum(game.score or 0 for game in games) if is_vegas else None,
        winnable_played=len(winnable),
        winnable_won=sum(game.outcome == "won" for game in winnable),
    )


def standing(doc: GameDocument, games: Sequence[Summary], days: int) -> Standing | None:
    own = summary_of(doc)
    if not own or own.practice or own.outcome != "won" or (own.deal and own not in games):
        return None
    earlier = [game for game in games if game.outcome and _turn(game) < _turn(own)]
    before = statistics(earlier, quick=own.quick)
    figures = own.moves, own.seconds, own.helped, own.quick, own.undos, own.stars
    return Standing(*figures, own.score, own.timed_score, before.streak + 1, days, before)


def _best(scores: Iterable[int | None]) -> int | None:
    return max((score for score in scores if score is not None), default=None)


def _fastest(wins: Iterable[Summary]) -> int | None:
    """A program may never report its time, so 0 seconds is no record."""
    return min((game.seconds for game in wins if game.seconds), default=None)


def _turn(game: Summary) -> tuple[int, int]:
    return game.finished_at, game.started_at


def is_known_winnable(game: Summary) -> bool:
    """Only lost games get a verdict, or the figure would tell whether an open one can be won."""
    return game.outcome == "won" or game.level != "any" or game.verdict == "winnable"


def by_day(games: Sequence[Summary], zone: datetime.tzinfo | None) -> list[Day]:
    """The latest days of play, each with the games begun on it."""
    days = [datetime.datetime.fromtimestamp(s.started_at // 1000, zone).date() for s in games]
    played = Counter(days)
    won = Counter(day for day, game in zip(days, games, strict=True) if game.outcome == "won")
    return [Day(day, played[day], won[day]) for day in sorted(played)[-CHART_DAYS:]]
