"""A player's figures under one rule set, and their calendar: folds over the counted games."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import Literal, NamedTuple

from osmosis.play.document import GameDocument, Level, Outcome

CHART_DAYS = 365


class Score(NamedTuple):
    """The little of a counted game that the figures need, which a host can load by the thousand."""

    started_at: int
    date: datetime.date | None
    level: Level
    verdict: str | None
    outcome: Outcome | None = None
    finished_at: int = 0
    moves: int = 0
    seconds: int = 0
    helped: bool = False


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
    best_seconds: int | None
    fewest_moves: int | None
    winnable_played: int
    winnable_won: int
    chart: list[Day]  # the latest days of play, each with the games begun on it


@dataclass(frozen=True)
class Calendar:
    days: dict[str, Literal["won", "started"]]
    streak: int


@dataclass(frozen=True)
class Standing:
    """A win, beside the games that were decided before it under the same rules."""

    moves: int
    seconds: int
    helped: bool
    streak: int
    before: Statistics


def score_of(doc: GameDocument) -> Score | None:
    if doc.started_at is None:
        return None
    begun = doc.started_at, doc.date, doc.level, doc.verdict
    if not (result := doc.result):
        return Score(*begun)
    moves = len(result.reach.moves)
    return Score(*begun, result.outcome, result.at, moves, result.seconds, result.helped)


def statistics(scores: Sequence[Score], zone: datetime.tzinfo | None) -> Statistics:
    """The chart's days are those of `zone` or, given none, of this machine."""
    decided = sorted((s for s in scores if s.outcome), key=_turn)
    runs = groupby(score.outcome == "won" for score in decided)
    streaks = [len(list(run)) if is_won else 0 for is_won, run in runs]
    wins = [score for score in decided if score.outcome == "won"]
    unaided = [score for score in wins if not score.helped]
    winnable = list(filter(_is_known_winnable, scores))
    return Statistics(
        played=len(scores),
        won=len(wins),
        lost=len(decided) - len(wins),
        open=len(scores) - len(decided),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        # A program that never reports its clock has not won in no time.
        best_seconds=min((score.seconds for score in unaided if score.seconds), default=None),
        fewest_moves=min((score.moves for score in unaided), default=None),
        winnable_played=len(winnable),
        winnable_won=sum(score.outcome == "won" for score in winnable),
        chart=_chart(scores, zone),
    )


def standing(doc: GameDocument, scores: Sequence[Score]) -> Standing | None:
    own = score_of(doc)
    if not own or own.outcome != "won":
        return None
    earlier = [score for score in scores if score.outcome and _turn(score) < _turn(own)]
    before = replace(statistics(earlier, None), chart=[])
    return Standing(own.moves, own.seconds, own.helped, before.streak + 1, before)


def calendar(scores: Sequence[Score], today: datetime.date) -> Calendar:
    days = sorted({score.date for score in scores if score.date})
    won = {score.date.toordinal() for score in scores if score.date and score.outcome == "won"}
    # Today's deal may yet be won, so until then the streak runs up to yesterday.
    last = today.toordinal() - (today.toordinal() not in won)
    return Calendar(
        days={str(date): "won" if date.toordinal() in won else "started" for date in days},
        streak=next(length for length in count() if last - length not in won),
    )


def _turn(score: Score) -> tuple[int, int]:
    return score.finished_at, score.started_at


def _is_known_winnable(score: Score) -> bool:
    """Only lost games get a verdict, or the figure would tell whether an open one can be won."""
    return score.outcome == "won" or score.level != "any" or score.verdict == "winnable"


def _chart(scores: Sequence[Score], zone: datetime.tzinfo | None) -> list[Day]:
    days = [datetime.datetime.fromtimestamp(s.started_at // 1000, zone).date() for s in scores]
    played = Counter(days)
    won = Counter(day for day, score in zip(days, scores, strict=True) if score.outcome == "won")
    return [Day(day, played[day], won[day]) for day in sorted(played)[-CHART_DAYS:]]
