"""Finding, starting and changing a player's games."""

import re
from collections import OrderedDict
from collections.abc import Callable
from contextlib import nullcontext, suppress

from sqlalchemy import Connection, bindparam, insert, select, update

from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.errors import OsmosisError
from osmosis.store import players, results
from osmosis.store.database import transaction
from osmosis.store.errors import NoSuchGame
from osmosis.store.saved import ID_PATTERN, Row, Saved, changing_columns, from_row, seat, whole_row
from osmosis.store.tables import games, now

# Every move runs these, and building a statement costs more than running it.
_THE_GAME = (games.c.player == bindparam("owner")) & (games.c.id == bindparam("game"))
_READ = select(games).where(_THE_GAME)
_WRITE = update(games).where(_THE_GAME)
# Any change to a game shows in these.
_MARKS = ("version", "touched_at", "seconds", "hints", "helped", "seat")
_WRITE_IF_AS_READ = _WRITE.where(
    *(games.c[name].is_not_distinct_from(bindparam(f"read_{name}")) for name in _MARKS)
)

# Spares a game's next move its read. The write checks the row, so a stale one only costs a retry.
_last_written: OrderedDict[tuple[str, str], Row] = OrderedDict()
_REMEMBERED = 1000


def load(connection: Connection, player: str, game_id: str) -> Saved:
    return from_row(_row(connection, player, game_id))


def _row(connection: Connection, player: str, game_id: str) -> Row:
    if re.fullmatch(ID_PATTERN, game_id):
        rows = connection.execute(_READ, {"owner": player, "game": game_id})
        if row := rows.mappings().first():
            return dict(row)
    raise NoSuchGame


def edit(
    connection: Connection, player: str, game_id: str, change: Callable[[Saved], None]
) -> Saved:
    """Change a game, and count it if it has begun or is over. Call this outside a transaction.

    No lock is taken, so an ordinary move is one trip to the database. If another edit gets in
    first, the change is made afresh on what that left.
    """
    if guess := _last_written.pop((player, game_id), None):
        with suppress(OsmosisError):  # only the stored row can justify a refusal
            if saved := _edit_if_current(connection, guess, change):
                return saved
    while True:
        if saved := _edit_if_current(connection, _row(connection, player, game_id), change):
            return saved


def _edit_if_current(
    connection: Connection, row: Row, change: Callable[[Saved], None]
) -> Saved | None:
    change(saved := from_row(row))
    changes = {name: new for name, new in changing_columns(saved).items() if new != row[name]}
    # A tab that reports its clock as it closes does not make its game the one last played.
    changes["touched_at"] = now() if "version" in changes else row["touched_at"]
    as_read = {f"read_{name}": row[name] for name in _MARKS}
    values = {"owner": saved.player, "game": saved.id, **as_read, **changes}
    begins = changes.get("counted", False)
    # A stale tab may begin a game that is already abandoned, which nothing later would decide.
    ends = saved.game.is_won or (begins and saved.is_replaced)
    with transaction(connection) if begins or ends else nullcontext():
        if not connection.execute(_WRITE_IF_AS_READ, values).rowcount:
            return None
        if begins:
            results.begin(connection, saved)
        if ends:
            results.decide(connection, saved)
    _last_written[saved.player, saved.id] = row | changes
    if len(_last_written) > _REMEMBERED:
        _last_written.popitem(last=False)
    return saved


def resume(connection: Connection, player: str, place: str | None) -> Saved | None:
    """The game in a seat or, given none, the regular game last played or opened."""
    saved = _seated(connection, player, [place] if place else list(map(seat, RULE_SETS)))
    if saved:
        _write(connection, saved, touched_at=now())
    return saved


def start(connection: Connection, saved: Saved) -> Saved:
    """Keep a new game, and abandon the one in its seat."""
    players.enrol(connection, saved.player)
    if saved.seat and (earlier := _seated(connection, saved.player, [saved.seat])):
        results.decide(connection, earlier)
        _write(connection, earlier, seat=None)
    connection.execute(insert(games), {**whole_row(saved), "touched_at": now()})
    return saved


def resume_or_start(connection: Connection, saved: Saved) -> Saved:
    """Keep a new game, unless another tab has just taken its seat."""
    players.enrol(connection, saved.player)
    return resume(connection, saved.player, saved.seat) or start(connection, saved)


def _seated(connection: Connection, player: str, seats: list[str]) -> Saved | None:
    rows = connection.execute(
        select(games)
        .where(games.c.player == player, games.c.seat.in_(seats))
        .order_by(games.c.touched_at.desc())
        .limit(1)
        .with_for_update(key_share=True)
    )
    row = rows.mappings().first()
    return from_row(row) if row else None


def _write(connection: Connection, saved: Saved, **columns: object) -> None:
    connection.execute(_WRITE, {"owner": saved.player, "game": saved.id, **columns})
