"""Bringing two copies of a player's games together.

`merged` is commutative, associative and idempotent, so copies that have met agree, in whatever
order they met. It abandons nothing. docs/architecture.md has its table.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from osmosis.engine.moves import Move
from osmosis.play.deletion import survives
from osmosis.play.document import GameDocument, Result
from osmosis.play.times import has_heard_of


class Merge(NamedTuple):
    changed: list[GameDocument]  # to be saved
    added: int  # counted games that were not here
    branches: int  # new practice games that keep a line which lost


def take_in(
    here: Iterable[GameDocument], arrivals: Iterable[GameDocument], deleted_at: int
) -> Merge:
    """`here` must hold at least the games that arrive, and the practice games."""
    before = {doc.id: doc for doc in here}
    games, waiting = dict(before), list(arrivals)
    for arrival in waiting:  # grows by the branches
        known = games.get(arrival.id)
        if not survives(arrival, deleted_at) or (known and _identity(known) != _identity(arrival)):
            continue
        games[arrival.id] = (
            _shown_anew(merged(known, arrival), known, arrival) if known else arrival
        )
        if known and (branch := losing_branch(known, arrival)):
            waiting.append(branch)
    new = [doc for doc in games.values() if doc.id not in before]
    return Merge(
        changed=[doc for doc in games.values() if doc != before.get(doc.id)],
        added=sum(doc.started_at is not None for doc in new),
        branches=sum(doc.is_branch for doc in new),
    )


def merged(one: GameDocument, other: GameDocument) -> GameDocument:
    earlier, later = both = sorted((one, other), key=_recency)
    copies = sorted({*one.stamps, *other.stamps})
    return replace(
        later,
        progress=later.progress._replace(seen=earlier.progress.seen | later.progress.seen),
        stamps={copy: max(game.stamps.get(copy, 0) for game in both) for copy in copies},
        version=max(one.version, other.version),
        seconds=max(one.seconds, other.seconds),
        undos=max(one.undos, other.undos),
        hints=max(one.hints, other.hints),
        helped=one.helped or other.helped,
        furthest=max(one.furthest, other.furthest),
        added_at=max(one.added_at, other.added_at),
        touched_at=max(one.touched_at, other.touched_at),
        started_at=min((g.started_at for g in both if g.started_at is not None), default=None),
        result=min((game.result for game in both if game.result), key=_precedence, default=None),
        verdict=max((game.verdict for game in both if game.verdict), default=None),
    )


def losing_branch(one: GameDocument, other: GameDocument) -> GameDocument | None:
    """The earlier line as a practice game, unless the later one goes on from it, or was played by
    someone who had it before them and undid it."""
    earlier, later = sorted((one, other), key=_recency)
    line = earlier.progress.line
    if earlier.exercise:  # only whether it was solved matters
        return None
    if continues(later.progress.line, line) or has_heard_of(later.stamps, earlier.stamps):
        return None
    return GameDocument(
        id=fingerprint(earlier.id, *line),  # the same on every copy that finds this branch
        rules=earlier.rules,
        deal=earlier.deal,
        deck=earlier.deck,
        opening=earlier.opening,
        kind="practice",
        level=earlier.level,
        is_branch=True,
        progress=earlier.progress,
        home=earlier.home,
        stamps=earlier.stamps,
        added_at=max(one.added_at, other.added_at),
        touched_at=max(one.touched_at, other.touched_at),
    )


def continues(line: tuple[Move, ...], start: tuple[Move, ...]) -> bool:
    return line[: len(start)] == start


def fingerprint(*words: str) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def _recency(doc: GameDocument) -> tuple[object, ...]:
    """All after the stamp only breaks ties, alike on every copy."""
    line, played, _, _, steps = doc.progress
    return doc.changed_at, doc.replaced, line, played, steps


def _precedence(result: Result) -> tuple[bool, Result]:
    """A win comes before a loss, and otherwise the earlier result."""
    return result.outcome != "won", result


def _identity(doc: GameDocument) -> tuple[object, ...]:
    dealt = doc.rules, doc.deal, doc.deck, doc.opening
    return dealt, doc.kind, doc.level, doc.date, doc.is_branch, doc.exercise


def _shown_anew(doc: GameDocument, *copies: GameDocument) -> GameDocument:
    """A tab that shows either copy as it was must catch up before it plays."""
    versions = (copy.version + (copy.progress[:2] != doc.progress[:2]) for copy in copies)
    return replace(doc, version=max(versions))
