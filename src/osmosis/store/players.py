"""Players: enrolling them, forgetting them, and clearing away what was never played."""

from sqlalchemy import Connection, delete, exists, select, tuple_

from osmosis.store.database import upsert
from osmosis.store.tables import DAY, feedback, games, now, players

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


def clear_away(connection: Connection, at: int, limit: int = 500) -> int:
    """Delete some long-untouched games that do not count, and players left with no game.

    Returns how many rows went. The limit keeps moves from waiting on one long transaction.
    """
    old = at - KEEP_UNCOUNTED
    # Each condition is given twice, since PostgreSQL rechecks only the outer one after a wait.
    unplayed = ~games.c.counted & (games.c.touched_at < old)
    key = tuple_(games.c.player, games.c.id)
    some_games = select(*games.c["player", "id"]).where(unplayed).limit(limit)
    idle = players.c.visited_at < old
    gameless = ~exists().where(games.c.player == players.c.id)
    some_players = select(players.c.id).where(idle, gameless).limit(limit).correlate(None)
    return sum(
        connection.execute(statement).rowcount
        for statement in (
            delete(games).where(unplayed, key.in_(some_games.correlate(None))),
            delete(players).where(idle, players.c.id.in_(some_players)),
        )
    )
