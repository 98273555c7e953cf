"""What counts. A game counts from its first move, even if that is undone, and practice never does.
It has one result, fixed at its first win or when a new game replaces it. An exercise has
a result once it is solved, and still does not count."""

from dataclasses import replace

from osmosis.engine.cards import PACK
from osmosis.play.document import GameDocument, Result


def counted(doc: GameDocument, at: int) -> GameDocument:
    """After any change: begin to count the game, or fix its result, if the time has come."""
    if not doc.progress.line or (doc.kind == "practice" and not doc.exercise):
        return doc
    if doc.started_at is None and not doc.exercise:
        doc = replace(doc, started_at=at)
    is_won = doc.home == len(PACK)
    if doc.result or not (is_won or doc.replaced):
        return doc
    # A game given up after a restart is recorded at the furthest that it got.
    reach = doc.furthest if doc.furthest.home > doc.home else doc.reach
    return replace(doc, result=Result(at, reach, doc.seconds, doc.helped, doc.undos))


def is_open(doc: GameDocument) -> bool:
    return doc.started_at is not None and not doc.result
