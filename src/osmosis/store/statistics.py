"""A player's figures, history and calendar, all read from the results."""

import datetime
from dataclasses import dataclass
from itertools import count, groupby

from sqlalchemy import Connection, func, select, tuple_

from osmosis.store.results import Outcome
from osmosis.store.saved import Kind
from osmosis.store.tables import DAY, as_time, games, results

CHART_DAYS = 365
PAGE = 20


@dataclass(frozen=True)
class Day:
    date: datetime.date
    played: int
    won: int


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    winnable_played: int
    winnable_won: int
    chart: list[Day]  # the latest days of play, each with the games begun on it


@dataclass(frozen=True)
class Entry:
    id: str
    rules: str
    deal: str | None
    kind: Kind
    date: datetime.date | None
    result: Outcome | None
    home: int
    played: int
    seconds: int
    helped: bool
    at: datetime.datetime  # of the first move


@dataclass(frozen=True)
class History:
    games: list[Entry]
    next: str | None


@dataclass(frozen=True)
class Calendar:
    days: dict[datetime.date, str]  # "won" or "started"
    streak: int


def statistics(connection: Connection, player: str, rules: str) -> Statistics:
    column = results.c
    theirs = (column.player == player) & (column.rules == rules)
    won, winnable = column.outcome == "won", column.verdict == "winnable"
    unaided = won & ~column.helped
    days = connection.execute(
        select(
            (column.started_at // DAY).label("day"),
            func.count().label("played"),
            func.count().filter(won).label("won"),
            func.count().filter(winnable).label("winnable"),
            # A program that never reports its clock has not won in no time.
            func.min(column.seconds).filter(unaided, column.seconds > 0).label("seconds"),
            func.min(column.played).filter(unaided).label("moves"),
        )
        .where(theirs)
        .group_by("day")
        .order_by("day")
    ).all()
    outcomes = connection.scalars(
        select(column.outcome)
        .where(theirs, column.outcome.is_not(None))
        .order_by(column.finished_at, column.started_at)
    ).all()
    streaks = [len(list(run)) if outcome == "won" else 0 for outcome, run in groupby(outcomes)]
    wins = sum(day.won for day in days)
    return Statistics(
        played=sum(day.played for day in days),
        won=wins,
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_seconds=min((day.seconds for day in days if day.seconds), default=None),
        fewest_moves=min((day.moves for day in days if day.moves), default=None),
        winnable_played=sum(day.winnable for day in days),
        winnable_won=wins,
        chart=[Day(as_time(d.day * DAY).date(), d.played, d.won) for d in days[-CHART_DAYS:]],
    )


def history(connection: Connection, player: str, before: str | None) -> History:
    """One page, newest first. `before` is the `next` of the page before."""
    figures = ("home", "played", "seconds", "helped")  # as fixed by the result, or else as of now
    query = (
        select(
            *games.c["id", "rules", "deal", "kind", "date"],
            results.c.outcome.label("result"),
            *(func.coalesce(results.c[name], games.c[name]).label(name) for name in figures),
            results.c.started_at.label("at"),
        )
        .join_from(results, games)
        .where(results.c.player == player)
        .order_by(results.c.started_at.desc(), results.c.game.desc())
        .limit(PAGE + 1)
    )
    if before:
        time, _, game = before.partition("-")
        query = query.where(tuple_(results.c.started_at, results.c.game) < (int(time), game))
    rows = connection.execute(query).all()
    entries = [Entry(**{**row._asdict(), "at": as_time(row.at)}) for row in rows[:PAGE]]
    return History(entries, f"{rows[-2].at}-{rows[-2].id}" if len(rows) > PAGE else None)


def calendar(connection: Connection, player: str, rules: str, today: datetime.date) -> Calendar:
    rows = connection.execute(
        select(results.c.date, results.c.outcome)
        .where(results.c.player == player, results.c.rules == rules, results.c.date.is_not(None))
        .order_by(results.c.date)
    ).all()
    won = {date.toordinal() for date, outcome in rows if outcome == "won"}
    # Today's deal may yet be won, so until then the streak runs up to yesterday.
    last = today.toordinal() - (today.toordinal() not in won)
    return Calendar(
        days={date: "won" if date.toordinal() in won else "started" for date, _ in rows},
        streak=next(length for length in count() if last - length not in won),
    )
