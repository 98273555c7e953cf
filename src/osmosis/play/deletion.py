"""Deleting all of a player's games leaves a mark: the time up to which every game is gone.

So another copy, or an import still under way, cannot bring them back. A copy that merely lacks
some games, such as a server restored from a backup, has no mark and is refilled.
"""

from dataclasses import replace

from osmosis.play.document import GameDocument
from osmosis.play.times import DAY

KEEP_UNCOUNTED = 30 * DAY


def mark(earlier_mark: int, last_added: int, at: int) -> int:
    """A wrong clock must not spare a game."""
    return max(at, earlier_mark + 1, last_added)


def survives(doc: GameDocument, mark: int) -> bool:
    return doc.added_at > mark


def added_after(doc: GameDocument, mark: int) -> GameDocument:
    """For a game that the player deals or imports with the deletion behind them."""
    return replace(doc, added_at=max(doc.added_at, mark + 1))


def expires_at(doc: GameDocument) -> int | None:
    """A game that never counted is cleared away by each copy in time, and leaves no mark."""
    is_kept = doc.started_at is not None or doc.is_branch or doc.result
    return None if is_kept else doc.touched_at + KEEP_UNCOUNTED
