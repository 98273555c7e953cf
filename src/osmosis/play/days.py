"""The days of a player's calendar. A game with a date earns that day, even if it is practice."""

import datetime
from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Literal

from osmosis.analysis.difficulty import Difficulty
from osmosis.play.replies import GameReply
from osmosis.play.statistics import Summary

PUZZLE = "puzzle"  # names the puzzle of the day, as a rules id names a daily deal
OFFERED = "osmosis", PUZZLE, "osmosis-3"


@dataclass(frozen=True)
class Calendar:
    """The daily deals of one rule set."""

    days: dict[str, Literal["won", "started"]]
    streak: int
    stars: dict[str, int]  # of each day that is won


@dataclass(frozen=True)
class Days:
    """The dailies of every game."""

    stars: dict[str, dict[str, int]]  # by date and then by daily; 0 for one that is only started
    streak: int


@dataclass(frozen=True)
class Offer:
    """One of the three things that a day offers, as it stands before its first move."""

    game: GameReply
    difficulty: Difficulty | None  # a puzzle has none


def all_days(games: Iterable[Summary], today: datetime.date) -> Days:
    stars: dict[str, dict[str, int]] = {}
    # Two devices may have played one daily. The game with the most stars sorts last, and is kept.
    for game in sorted(games, key=lambda game: (game.date or "", game.stars)):
        if game.date:
            daily = PUZZLE if game.practice == "puzzle" else game.rules
            stars.setdefault(game.date, {})[daily] = game.stars
    won = {_number(date) for date, dailies in stars.items() if any(dailies.values())}
    # Today may yet be won, so until then the streak runs up to yesterday.
    last = today.toordinal() - (today.toordinal() not in won)
    return Days(stars, _run(last, -1, won))


def calendar(games: Iterable[Summary], rules: str, today: datetime.date) -> Calendar:
    days = all_days(_deals_under(rules, games), today)
    stars = {date: dailies[rules] for date, dailies in days.stars.items()}
    return Calendar(
        days={date: "won" if earned else "started" for date, earned in stars.items()},
        streak=days.streak,
        stars={date: earned for date, earned in stars.items() if earned},
    )


def run_through(day: datetime.date, games: Iterable[Summary], rules: str) -> int:
    """How many days in a row were won, counting `day` and the days before and after it."""
    won = {_number(game.date) for game in _deals_under(rules, games) if game.date and game.stars}
    return 1 + sum(_run(day.toordinal() + step, step, won) for step in (-1, 1))


def _deals_under(rules: str, games: Iterable[Summary]) -> Iterable[Summary]:
    return (game for game in games if game.rules == rules and game.practice != "puzzle")


def _run(first: int, step: int, won: Container[int]) -> int:
    return next(length for length in count() if first + step * length not in won)


def _number(date: str) -> int:
    return datetime.date.fromisoformat(date).toordinal()
