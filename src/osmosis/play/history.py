"""The list of a player's games, a page at a time."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass

from osmosis.analysis.losses import Loss
from osmosis.engine.cards import PACK
from osmosis.engine.errors import BadInput
from osmosis.play.document import ID_PATTERN, GameDocument, Kind, Outcome
from osmosis.play.scores import shown_score, with_time
from osmosis.play.statistics import stars_for
from osmosis.play.times import as_datetime

PAGE = 20
RECENT_PRACTICE = 5


@dataclass(frozen=True)
class HistoryEntry:
    id: str
    rules: str
    deal: str | None
    is_set_up: bool  # whether it starts from a position
    kind: Kind
    date: datetime.date | None
    practice: bool  # also true for a repeat of a deal that has counted
    branch: bool
    result: Outcome | None
    loss: Loss | None  # once a lost game has been judged
    home: int
    played: int
    seconds: int
    helped: bool
    quick: bool
    undos: int
    stars: int  # none without a win
    score: int | None
    timed_score: int | None
    at: datetime.datetime  # of the first move; for practice, when it was last played


@dataclass(frozen=True)
class History:
    games: list[HistoryEntry]
    next: str | None  # the bookmark of the page after
    practice: list[HistoryEntry]  # the latest practice games and repeats, and every branch
    tables: list[HistoryEntry]  # every game from a position that the player set up


def bookmark_of(last: GameDocument) -> str:
    return f"{last.started_at}-{last.id}"


def read_bookmark(bookmark: str) -> tuple[int, str]:
    """The start and id of the last game on the page before."""
    if not re.fullmatch(f"[0-9]{{1,15}}-{ID_PATTERN}", bookmark):
        raise BadInput("'before' is not right: pass the 'next' of the page before")
    at, _, game = bookmark.partition("-")
    return int(at), game


def history(newest_first: list[GameDocument], others: Iterable[GameDocument]) -> History:
    """`newest_first` holds one game more than a page if there is another page."""
    page = newest_first[:PAGE]
    latest = sorted(others, key=lambda doc: (doc.touched_at, doc.id), reverse=True)
    played = [doc for doc in latest if doc.is_practice and doc.progress.line and not doc.position]
    return History(
        list(map(history_entry, page)),
        bookmark_of(page[-1]) if len(newest_first) > PAGE else None,
        [
            history_entry(s)
            for index, s in enumerate(played)
            if index < RECENT_PRACTICE or s.is_always_listed
        ],
        [history_entry(doc) for doc in latest if doc.position],
    )


def history_entry(doc: GameDocument) -> HistoryEntry:
    ended = doc.result or doc  # as fixed by the result, or else as of now
    score, is_won = shown_score(doc), ended.reach.home == len(PACK)
    return HistoryEntry(
        id=doc.id,
        rules=doc.rules,
        deal=doc.deal,
        is_set_up=bool(doc.position),
        kind=doc.kind,
        date=doc.date,
        practice=doc.is_practice,
        branch=doc.is_branch,
        result=doc.outcome,
        loss=doc.result.loss if doc.result else None,
        home=ended.reach.home,
        played=len(ended.reach.moves),
        seconds=ended.seconds,
        helped=ended.helped,
        quick=ended.quick,
        undos=ended.undos,
        stars=stars_for(ended.helped, ended.undos) if is_won else 0,
        score=score,
        timed_score=with_time(doc.rules, score, ended.seconds, is_won),
        at=as_datetime(doc.touched_at if doc.started_at is None else doc.started_at),
    )
