"""The lost games of all players whose deals the solver has yet to look at."""

from sqlalchemy import Connection, select, update

from osmosis.play.document import GameDocument
from osmosis.store.clock import milliseconds
from osmosis.store.rows import saved_from
from osmosis.store.schema import UNJUDGED, games


def unjudged(connection: Connection, limit: int) -> dict[tuple[str, str], GameDocument]:
    """By player and id."""
    query = select(games).where(UNJUDGED).order_by(games.c.finished_at.desc()).limit(limit)
    return {(row.player, row.id): saved_from(row._mapping) for row in connection.execute(query)}


def judge(connection: Connection, key: tuple[str, str], verdict: str) -> None:
    player, game = key
    the_game = update(games).where(games.c.player == player, games.c.id == game)
    connection.execute(the_game.values(verdict=verdict, saved_at=milliseconds()))
