"""A player's figures under one rule set, and their calendar: folds over the counted games."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import Literal, NamedTuple

from osmosis.analysis.losses import Loss
from osmosis.engine.catalog import find_rules
from osmosis.play.document import GameDocument, Level, Outcome
from osmosis.play.scores import counted_score, with_time

CHART_DAYS = 365


class Summary(NamedTuple):
    """The part of a counted game that the figures need. Hosts store it, as a JSON list."""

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

    @property
    def timed_score(self) -> int | None:
        return with_time(self.rules, self.score, self.seconds, self.outcome == "won")

    @property
    def stars(self) -> int:
        """One for a win, one more without help, and one more without an undo."""
        return 1 + (not self.helped) + (not self.undos) if self.outcome == "won" else 0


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
class Calendar:
    days: dict[str, Literal["won", "started"]]
    streak: int
    stars: dict[str, int]  # of each day that is won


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


def summary_of(doc: GameDocument) -> Summary | None:
    if doc.started_at is None:
        return None
    begun = doc.rules, doc.started_at, str(doc.date) if doc.date else None, doc.level, doc.verdict
    if not (result := doc.result):
        return Summary(*begun, score=counted_score(doc))
    figures = len(result.reach.moves), result.seconds, result.helped, result.undos
    more = result.loss, doc.kind == "linked", counted_score(doc), result.quick
    return Summary(*begun, result.outcome, result.at, *figures, *more)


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


def standing(doc: GameDocument, games: Sequence[Summary]) -> Standing | None:
    own = summary_of(doc)
    if not own or own.outcome != "won":
        return None
    earlier = [game for game in games if game.outcome and _turn(game) < _turn(own)]
    before = statistics(earlier, quick=own.quick)
    days = _run_through(doc.date, _days_won([own, *games])) if doc.date else 0
    figures = own.moves, own.seconds, own.helped, own.quick, own.undos, own.stars
    return Standing(*figures, own.score, own.timed_score, before.streak + 1, days, before)


def calendar(games: Sequence[Summary], today: datetime.date) -> Calendar:
    dailies = [(datetime.date.fromisoformat(game.date), game) for game in games if game.date]
    days = sorted({date for date, _ in dailies})
    won = _days_won(games)
    # Today's deal may yet be won, so until then the streak runs up to yesterday.
    last = today.toordinal() - (today.toordinal() not in won)
    by_stars = sorted(dailies, key=lambda daily: daily[1].stars)  # so a day keeps its best
    return Calendar(
        days={str(date): "won" if date.toordinal() in won else "started" for date in days},
        streak=next(length for length in count() if last - length not in won),
        stars={str(date): game.stars for date, game in by_stars if game.stars},
    )


def _fastest(wins: Iterable[Summary]) -> int | None:
    """A program may never report its time, so 0 seconds is no record."""
    return min((game.seconds for game in wins if game.seconds), default=None)


def _best(scores: Iterable[int | None]) -> int | None:
    return max((score for score in scores if score is not None), default=None)


def _days_won(games: Sequence[Summary]) -> set[int]:
    dates = (game.date for game in games if game.date and game.outcome == "won")
    return {datetime.date.fromisoformat(date).toordinal() for date in dates}


def _run_through(day: datetime.date, won: set[int]) -> int:
    first = next(n for n in count(day.toordinal(), -1) if n - 1 not in won)
    return next(length for length in count() if first + length not in won)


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
