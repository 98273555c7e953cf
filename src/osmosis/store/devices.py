"""Devices, and the players whose games they share. A device is known by the hash of its token."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, exists, insert, select, tuple_, update

from osmosis.store.clock import DAY
from osmosis.store.database import upsert
from osmosis.store.schema import devices, documents, feedback, players

# Those of every sync are built once, as in games.py.
_FIND = select(devices).filter_by(id=bindparam("device"))
_OF_PLAYER = select(devices).filter_by(player=bindparam("owner")).order_by(devices.c.seen_at.desc())
_DELETED_AT = select(players.c.deleted_at).filter_by(id=bindparam("owner"))
_TOLD, _STORED = bindparam("told", type_=devices.c.sequence.type), devices.c.sequence
_NOTE_SYNC = (
    update(devices)
    .filter_by(id=bindparam("device"), player=bindparam("owner"))
    .values(sequence=case((_STORED > _TOLD, _STORED), else_=_TOLD))
)


class Device(NamedTuple):
    id: str
    player: str
    name: str
    seen_at: int
    sequence: int
    sharing: int | None


def find(connection: Connection, device: str) -> Device | None:
    row = connection.execute(_FIND, {"device": device}).first()
    return Device(*row) if row else None


def of_player(connection: Connection, player: str) -> list[Device]:
    """A shared cookie is listed once for each device that still uses it."""
    found = (Device(*row) for row in connection.execute(_OF_PLAYER, {"owner": player}))
    return [one for one in found for _ in range(1 if one.sharing is None else one.sharing)]


def enrol(connection: Connection, device: str, cookie: str, at: int) -> Device:
    """A new device joins the player of its cookie, if that is known. So a browser that has lost its
    storage finds its games again, and so does an app that was given a copy of the cookie."""
    earlier = find(connection, cookie)
    player = earlier.player if earlier else new_player(connection, at)
    values = Device(device, player, "", at, 0, None)._asdict()
    adding = upsert(connection.dialect.name, devices).values(values).on_conflict_do_nothing()
    if connection.scalar(adding.returning(devices.c.id)) and earlier:
        change(connection, cookie, sharing=earlier.sharing and earlier.sharing - 1)
        connection.execute(update(feedback).filter_by(device=cookie).values(device=device))
    enrolled = find(connection, device)
    assert enrolled
    return enrolled


def new_player(connection: Connection, at: int) -> str:
    player = secrets.token_hex(32)
    connection.execute(insert(players).values(id=player, visited_at=at, sequence=0, deleted_at=0))
    return player


def deleted_at(connection: Connection, player: str) -> int:
    return connection.scalar(_DELETED_AT, {"owner": player}) or 0


def change(connection: Connection, device: str, **values: object) -> None:
    connection.execute(update(devices).filter_by(id=device).values(values))


def note_sync(connection: Connection, device: Device, sequence: int, name: str, at: int) -> None:
    """Two tabs may sync at once, so the sequence never goes back."""
    which = {"device": device.id, "owner": device.player}
    connection.execute(_NOTE_SYNC, which | {"told": sequence, "name": name, "seen_at": at})


def move(connection: Connection, device: Device, player: str) -> None:
    """Takes a device away from its player, with any cookie that it may once have shared."""
    change(connection, device.id, player=player, sequence=0)
    connection.execute(update(feedback).filter_by(device=device.id).values(player=player))
    connection.execute(delete(devices).filter_by(player=device.player, sharing=0))


def unite(connection: Connection, guest: str, host: str) -> None:
    """Gives one player's devices and feedback to another, and deletes the rest."""
    connection.execute(update(devices).filter_by(player=guest).values(player=host, sequence=0))
    connection.execute(update(feedback).filter_by(player=guest).values(player=host))
    connection.execute(delete(players).filter_by(id=guest))


def clear_away(connection: Connection, at: int, limit: int = 50) -> int:
    """Deletes some expired documents, and long-absent players who have none.

    Returns how many documents went. The limit keeps other writers from waiting long.
    """
    key = documents.c["player", "id"]
    is_expired = documents.c.expires_at < at
    some = select(*key).where(is_expired).limit(limit)
    count = connection.execute(delete(documents).where(tuple_(*key).in_(some), is_expired)).rowcount
    if not count:
        is_empty = ~exists().where(documents.c.player == players.c.id)
        has_written = exists().where(feedback.c.player == players.c.id)
        is_absent = players.c.visited_at < at - 30 * DAY
        connection.execute(delete(players).where(is_absent, is_empty, ~has_written))
    return count
