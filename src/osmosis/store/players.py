"""Players: enrolling them, forgetting them, and clearing away what was never played."""

from sqlalchemy import Connection, delete, exists, select

from osmosis.store.database import upsert
from osmosis.store.tables import DAY, UNCOUNTED, feedback, games, now, players

KEEP_UNCOUNTED = 30 * DAY


def is_known(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(players.c.id == player))))


def enrol(connection: Connection, player: str) -> None:
    """Make sure that a player exists, and lock them: seats change hands one at a time."""
    visit = {"visited_at": now()}
    statement = upsert(connection, players).values(id=player, **visit)
    connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=visit))


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(players).where(players.c.id == player))  # games and results follow
    connection.execute(delete(feedback).where(feedback.c.player == player))


def clear_away(connection: Connection, at: int, limit: int = 50) -> int:
    """Delete some long-untouched games that do not count, and the players left with no game.

    Returns how many games went. The limit keeps moves from waiting on one long transaction.
    """
    old, key = at - KEEP_UNCOUNTED, games.c["player", "id"]
    stale = select(*key).where(UNCOUNTED, games.c.touched_at < old).limit(limit)
    found = connection.execute(stale.with_for_update(skip_locked=True)).all()
    for player, game in found:
        connection.execute(delete(games).where(games.c.player == player, games.c.id == game))
    connection.execute(
        delete(players).where(
            players.c.id.in_({player for player, _ in found}),
            players.c.visited_at < old,  # or a game is being dealt to them at this moment
            ~exists().where(games.c.player == players.c.id),
        )
    )
    return len(found)
