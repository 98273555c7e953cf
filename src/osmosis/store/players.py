"""Players: enrolling them, deleting their games, and clearing away what was never played."""

from sqlalchemy import Connection, delete, exists, func, select, update

from osmosis.play import deletion
from osmosis.play.times import DAY
from osmosis.store.database import upsert
from osmosis.store.schema import UNCOUNTED, feedback, games, players

KEEP_UNCOUNTED = 30 * DAY
KEEP_MARK = 400 * DAY  # as long as a cookie lasts


def is_known(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(players.c.id == player))))


def enrol(connection: Connection, player: str, at: int) -> int:
    """Make sure that a player exists, and lock them, so that games come and go one change at a
    time. Returns the mark of their last deletion."""
    insert = upsert(connection, players).values(id=player, visited_at=at, deleted_at=0)
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"visited_at": at}))
    return int(connection.scalar(select(players.c.deleted_at).where(players.c.id == player)) or 0)


def delete_all(connection: Connection, player: str, at: int) -> None:
    if is_known(connection, player):
        earlier, theirs = enrol(connection, player, at), games.c.player == player
        last_added = connection.scalar(select(func.max(games.c.added_at)).where(theirs))
        mark = deletion.mark(earlier, last_added or 0, at)
        connection.execute(update(players).where(players.c.id == player).values(deleted_at=mark))
        connection.execute(delete(games).where(theirs))
    connection.execute(delete(feedback).where(feedback.c.player == player))


def clear_away(connection: Connection, at: int, limit: int = 50) -> int:
    """Delete some long-untouched games that do not count, and the players left with no game.

    Returns how many games went. The limit keeps moves from waiting on one long transaction.
    """
    old, key = at - KEEP_UNCOUNTED, games.c["player", "id"]
    stale = select(*key).where(UNCOUNTED, ~games.c.is_branch, games.c.touched_at < old).limit(limit)
    found = connection.execute(stale.with_for_update(skip_locked=True)).all()
    for player, game in found:
        connection.execute(delete(games).where(games.c.player == player, games.c.id == game))
    connection.execute(
        delete(players).where(
            players.c.id.in_({player for player, _ in found}) | (players.c.deleted_at > 0),
            players.c.deleted_at < at - KEEP_MARK,
            players.c.visited_at < old,  # or a game is being dealt to them at this moment
            ~exists().where(games.c.player == players.c.id),
        )
    )
    return len(found)
