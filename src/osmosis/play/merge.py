"""Bringing two copies of a game together. docs/architecture.md has the table.

`merged` is commutative, associative and idempotent, so copies that have met agree, in whatever
order they met.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from osmosis.play.document import Document, GameDocument, Result, Tombstone, fingerprint
from osmosis.play.stamps import has_seen, union, unseen

Find = Callable[[str], Document | None]


class Merge(NamedTuple):
    changed: list[Document]
    added: list[GameDocument]  # those of them that were not here


def take_in(arrivals: Iterable[Document], find: Find) -> Merge:
    """Merges documents into those that `find` gives by id."""
    before: dict[str, Document | None] = {}
    after: dict[str, Document] = {}
    waiting = list(arrivals)
    for arrival in waiting:  # branches are appended as they are found
        if arrival.id not in before:
            before[arrival.id] = find(arrival.id)
        known = after.get(arrival.id, before[arrival.id])
        if isinstance(known, GameDocument) and isinstance(arrival, GameDocument):
            if _identity(known) == _identity(arrival):
                after[arrival.id] = _versioned(merged(known, arrival), known, arrival)
                waiting.extend(filter(None, [losing_branch(known, arrival)]))
        else:
            after[arrival.id] = _survivor(known, arrival) if known else arrival
    changed = [doc for doc in after.values() if doc != before[doc.id]]
    new = (doc for doc in changed if not isinstance(before[doc.id], GameDocument))
    return Merge(changed, [doc for doc in new if isinstance(doc, GameDocument)])


def restore(games: Iterable[GameDocument], find: Find) -> Merge:
    """The same for games that the player brings on purpose, which undoes their deletion."""

    def stamped(doc: GameDocument) -> GameDocument:
        # A stamp would put a deal that nobody has played ahead of a game in progress.
        is_as_it_was = isinstance(find(doc.id), GameDocument) or not doc.stamps
        return doc if is_as_it_was else replace(doc, stamps=unseen(doc.stamps))

    return take_in(map(stamped, games), find)


def merged(one: GameDocument, other: GameDocument) -> GameDocument:
    loser, winner = both = sorted((one, other), key=_rank)
    seen = loser.progress.seen | winner.progress.seen
    return replace(
        winner,
        progress=winner.progress._replace(seen=seen, position=None),
        stamps=union(one.stamps, other.stamps),
        version=max(one.version, other.version),
        seconds=max(one.seconds, other.seconds),
        undos=max(one.undos, other.undos),
        hints=max(one.hints, other.hints),
        helped=one.helped or other.helped,
        quick=one.quick or other.quick,
        is_repeat=one.is_repeat or other.is_repeat,
        counts_once=one.counts_once or other.counts_once,
        furthest=max(one.furthest, other.furthest),
        touched_at=max(one.touched_at, other.touched_at),
        started_at=min((g.started_at for g in both if g.started_at is not None), default=None),
        missed_at=min((game.missed_at for game in both if game.missed_at), default=None),
        result=min((game.result for game in both if game.result), key=_precedence, default=None),
        verdict=max((game.verdict for game in both if game.verdict), default=None),
    )


def losing_branch(one: GameDocument, other: GameDocument) -> GameDocument | None:
    """The losing line as a practice game, unless the winner continues it or had undone it."""
    loser, winner = sorted((one, other), key=_rank)
    line, (number, writer) = loser.progress.line, loser.revision
    is_continued = winner.progress.line[: len(line)] == line
    # Of an exercise, only whether it was solved matters.
    if loser.exercise or is_continued or has_seen(winner.stamps, {writer: number}):
        return None
    return GameDocument(
        id=fingerprint(loser.id, *line),
        rules=loser.rules,
        deal=loser.deal,
        deck=loser.deck,
        position=loser.position,
        opening=loser.opening,
        kind="practice",
        level=loser.level,
        is_branch=True,
        progress=loser.progress,
        home=loser.home,
        stamps=loser.stamps,
        revision=loser.revision,
        touched_at=max(one.touched_at, other.touched_at),
    )


def _survivor(one: Document, other: Document) -> Document:
    """Merges a tombstone with a game or another tombstone. A game survives if it has a change that
    the tombstone has not seen."""
    tombstone, rest = (one, other) if isinstance(one, Tombstone) else (other, one)
    if isinstance(rest, GameDocument) and not has_seen(tombstone.stamps, rest.stamps):
        return rest
    return Tombstone(one.id, union(one.stamps, other.stamps))


def _rank(doc: GameDocument) -> tuple[object, ...]:
    """The most cards ever brought home, and then the revision. Neither ever goes down, so a line
    outranks every line that it has seen. Ranking by the cards home now would lose that after an
    undo, and the order of merging would then matter. The rest only breaks ties."""
    line, played, _, _, steps = doc.progress
    return max(doc.home, doc.furthest.home), doc.revision, doc.replaced, line, played, steps


def _precedence(result: Result) -> tuple[object, ...]:
    """More cards home come first, so a win comes before a loss. Of equal results, one whose
    loss is explained comes first."""
    reach, loss = result.reach, result.loss
    judged = not loss, loss == "undecided", loss or ""
    figures = result.seconds, result.helped, result.undos, result.quick
    return -reach.home, len(reach.moves), reach, figures, result.at, judged


def _identity(doc: GameDocument) -> tuple[object, ...]:
    return doc.deal_key, doc.opening, doc.kind, doc.level, doc.date, doc.is_branch, doc.exercise


def _versioned(doc: GameDocument, *copies: GameDocument) -> GameDocument:
    """Raises the version above that of any copy whose moves the merge changed, so that a tab which
    shows that copy loads the game again."""
    versions = (copy.version + (copy.progress[:2] != doc.progress[:2]) for copy in copies)
    return replace(doc, version=max(versions))
