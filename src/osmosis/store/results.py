"""The counting rules: a game has one result, which is fixed at its first win or when it is
abandoned. Callers have the game's row locked."""

from typing import Literal, TypeAlias

from sqlalchemy import ColumnElement, Connection, insert, select, update

from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.game import Game
from osmosis.engine.moves import Move
from osmosis.store.saved import Row, Saved, dealt, seat
from osmosis.store.tables import UNJUDGED, games, now, results

Outcome: TypeAlias = Literal["won", "lost"]


def opening(saved: Saved, at: int) -> Row:
    """The result of a game that has just begun to count."""
    return {
        "player": saved.player,
        "game": saved.id,
        "rules": saved.game.rules,
        "date": saved.date,
        "started_at": at,
        "verdict": None if saved.level == "any" else "winnable",
    }


def ending(game: Game, seconds: int, helped: bool, at: int) -> Row:
    """What is fixed when a game is decided, as it stands now."""
    return {
        "outcome": "won" if game.is_won else "lost",
        "finished_at": at,
        "home": game.position.cards_home,
        "played": len(game.moves),
        "seconds": seconds,
        "helped": helped,
        "moves": " ".join(game.moves),
        **({"verdict": "winnable"} if game.is_won else {}),
    }


def begin(connection: Connection, saved: Saved) -> None:
    connection.execute(insert(results), opening(saved, now()))


def decide(connection: Connection, saved: Saved) -> None:
    """Fix a game's result, unless it has one or does not count."""
    connection.execute(
        update(results).where(_of(saved.player, saved.id), results.c.outcome.is_(None)),
        ending(saved.game, saved.seconds, saved.helped, now()),
    )


def final_moves(connection: Connection, saved: Saved) -> list[Move] | None:
    """The moves that a game was decided by, if it has been."""
    moves = connection.scalar(select(results.c.moves).where(_of(saved.player, saved.id)))
    return None if moves is None else str(moves).split()


def at_stake(connection: Connection, player: str) -> list[str]:
    """The rule sets under which a new game would turn the one in progress into a loss."""
    seated = games.c.seat.in_(map(seat, RULE_SETS))
    query = select(games.c.rules).join_from(games, results)
    undecided = query.where(games.c.player == player, seated, results.c.outcome.is_(None))
    return list(connection.scalars(undecided))


def unjudged(connection: Connection, limit: int) -> dict[tuple[str, str], Game]:
    """The deals of lost games, by player and game, that the solver has yet to look at.

    A game in progress is not judged, or the statistics would tell whether it can be won.
    """
    rows = connection.execute(
        select(*games.c["player", "id", "rules", "deal", "deck"])
        .join_from(results, games)
        .where(UNJUDGED)
        .order_by(results.c.finished_at.desc())
        .limit(limit)
    ).mappings()
    return {(row["player"], row["id"]): dealt(row) for row in rows}


def judge(connection: Connection, verdicts: dict[tuple[str, str], str]) -> None:
    for key, verdict in sorted(verdicts.items()):  # one order, so that servers cannot deadlock
        connection.execute(update(results).where(_of(*key)).values(verdict=verdict))


def _of(player: str, game: str) -> ColumnElement[bool]:
    return (results.c.player == player) & (results.c.game == game)
