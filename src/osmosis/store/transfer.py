"""Reading all of a player's counted games, and taking in games from another device."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, RowMapping, insert, select, update

from osmosis.store import players
from osmosis.store.saved import Row
from osmosis.store.tables import games, now, results

_ONLY_GROW = ("seconds", "undos", "hints", "helped")


class Arrival(NamedTuple):
    """A game that has been replayed, as rows of the two tables."""

    game: Row
    result: Row


def counted_games(connection: Connection, player: str) -> Sequence[RowMapping]:
    """Oldest first. The result's columns are named `result_...`."""
    query = (
        select(games, *(column.label(f"result_{column.name}") for column in results.c))
        .join_from(results, games)
        .where(results.c.player == player)
        .order_by(results.c.started_at, results.c.game)
    )
    return connection.execute(query).mappings().all()


def decided_games(connection: Connection, player: str) -> set[str]:
    query = select(results.c.game).where(results.c.player == player, results.c.outcome.is_not(None))
    return set(connection.scalars(query))


def take_in(connection: Connection, player: str, arrivals: Sequence[Arrival]) -> int:
    """Add the games that are new, and bring the others up to date. Returns how many are new."""
    players.enrol(connection, player)
    ids = [arrival.game["id"] for arrival in arrivals]
    theirs = select(games).where(games.c.player == player, games.c.id.in_(ids))
    rows = connection.execute(theirs.with_for_update(key_share=True)).mappings()
    known = {row["id"]: row for row in rows}
    new = [arrival for arrival in arrivals if arrival.game["id"] not in known]
    if new:
        connection.execute(insert(games), [{**arrival.game, "seat": None} for arrival in new])
        blank = dict.fromkeys(results.c.keys())
        connection.execute(insert(results), [blank | arrival.result for arrival in new])
    for arrival in arrivals:
        if here := known.get(arrival.game["id"]):
            _catch_up(connection, here, arrival)
        elif arrival.game["seat"]:
            _offer_seat(connection, arrival.game)
    return len(new)


def _offer_seat(connection: Connection, game: Row) -> None:
    """A game in progress displaces one that was only dealt, but never one that was played."""
    theirs = update(games).where(games.c.player == game["player"])
    in_seat = games.c.seat == game["seat"]
    connection.execute(theirs.where(in_seat, ~games.c.counted).values(seat=None))
    if not connection.scalar(select(games.c.id).where(games.c.player == game["player"], in_seat)):
        connection.execute(theirs.where(games.c.id == game["id"]).values(seat=game["seat"]))


def _catch_up(connection: Connection, here: RowMapping, arrival: Arrival) -> None:
    """An undecided game takes the result that it reached elsewhere, and moves that continue it."""
    game, result = arrival
    if any(here[name] != game[name] for name in ("rules", "deal", "deck", "kind", "date")):
        return
    its_result = (results.c.player == here["player"]) & (results.c.game == here["id"])
    undecided = its_result & results.c.outcome.is_(None)
    if not connection.scalar(select(results.c.game).where(undecided)):
        return
    changes: Row = {}
    if game["line"].startswith(f"{here['line']} "):
        changes |= {name: game[name] for name in ("line", "played", "position", "home")}
        changes |= {name: max(game[name], here[name]) for name in _ONLY_GROW}
        changes["seen"] = " ".join(sorted({*game["seen"].split(), *here["seen"].split()}))
        changes |= {"version": here["version"] + 1, "touched_at": now()}
    if outcome := result.get("outcome"):
        connection.execute(update(results).where(undecided), result)
        if outcome == "lost":
            changes["seat"] = None
    if changes:
        the_game = (games.c.player == here["player"]) & (games.c.id == here["id"])
        connection.execute(update(games).where(the_game), changes)
