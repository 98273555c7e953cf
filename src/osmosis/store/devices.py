"""Devices, and the players whose games they share. A device is known by the hash of its token."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, exists, select, tuple_, update

from osmosis.store import invites, rosters
from osmosis.store.clock import DAY
from osmosis.store.database import upsert
from osmosis.store.rosters import Member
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
    successor: str | None
    moved_at: int

    @property
    def public_id(self) -> str:
        return self.id[:16]


def find(connection: Connection, device: str) -> Device | None:
    row = connection.execute(_FIND, {"device": device}).first()
    return Device(*row) if row else None


def known(connection: Connection, device: str) -> Device:
    found = find(connection, device)
    assert found
    return found


def of_player(connection: Connection, player: str) -> list[Device]:
    return [Device(*row) for row in connection.execute(_OF_PLAYER, {"owner": player})]


def in_use(connection: Connection, player: str) -> list[Device]:
    """Without those that have a successor. A shared cookie comes once for each of its users."""
    found = (one for one in of_player(connection, player) if not one.successor)
    return [one for one in found for _ in range(1 if one.sharing is None else one.sharing)]


def enrol(connection: Connection, device: str, cookie: str, at: int) -> Device:
    """A new device joins the player of its cookie, if that is known. So a browser that has lost its
    storage finds its games again, and so does an app that was given a copy of the cookie."""
    earlier = find(connection, cookie)
    player = earlier.player if earlier else new_player(connection, at)
    new = Device(device, player, "", at, 0, None, None, 0)
    adding = upsert(connection.dialect.name, devices).values(new._asdict()).on_conflict_do_nothing()
    if connection.scalar(adding.returning(devices.c.id)):
        rosters.merge(connection, player, [Member(new.public_id, added_at=at)])
        if earlier:
            _hand_over(connection, earlier, device)
    return known(connection, device)


def _hand_over(connection: Connection, earlier: Device, device: str) -> None:
    connection.execute(update(feedback).filter_by(device=earlier.id).values(device=device))
    if earlier.sharing is not None:
        change(connection, earlier.id, sharing=max(earlier.sharing - 1, 0))
        return
    is_earlier = (devices.c.id == earlier.id) | (devices.c.successor == earlier.id)
    connection.execute(
        update(devices).filter_by(player=earlier.player).where(is_earlier).values(successor=device)
    )


def new_player(connection: Connection, at: int) -> str:
    add_player(connection, player := secrets.token_hex(32), at)
    return player


def add_player(connection: Connection, player: str, at: int) -> None:
    adding = upsert(connection.dialect.name, players).on_conflict_do_nothing()
    connection.execute(adding.values(id=player, visited_at=at, sequence=0, deleted_at=0))


def deleted_at(connection: Connection, player: str) -> int:
    return connection.scalar(_DELETED_AT, {"owner": player}) or 0


def change(connection: Connection, device: str, **values: object) -> None:
    connection.execute(update(devices).filter_by(id=device).values(values))


def note_sync(connection: Connection, device: Device, sequence: int, name: str, at: int) -> None:
    """Two tabs may sync at once, so the sequence never goes back."""
    which = {"device": device.id, "owner": device.player}
    connection.execute(_NOTE_SYNC, which | {"told": sequence, "name": name, "seen_at": at})


def move(connection: Connection, device: Device, player: str, at: int) -> None:
    """Takes a device to another player, and ends every way by which it could return: its earlier
    tokens, a cookie that it once shared, and each invitation that it may have made or seen."""
    old, newest = device.player, device.successor or device.id
    for one in of_player(connection, old):
        if newest in (one.id, one.successor):
            change(connection, one.id, player=player, sequence=0, moved_at=at)
            connection.execute(update(feedback).filter_by(device=one.id).values(player=player))
            rosters.merge(connection, old, [Member(one.public_id, removed_at=at)])
            rosters.merge(connection, player, [Member(one.public_id, added_at=at)])
    connection.execute(delete(devices).filter_by(player=old, sharing=0))
    invites.withdraw(connection, old)
    if not of_player(connection, old):  # nobody could reach or delete what is left
        connection.execute(update(feedback).filter_by(player=old).values(player=player))
        connection.execute(delete(players).filter_by(id=old))


def remove(connection: Connection, device: Device, at: int) -> None:
    """The device goes on as a new player, with whatever games it holds itself."""
    move(connection, device, new_player(connection, at), at)


def unite(connection: Connection, guest: str, host: str, at: int) -> None:
    """Gives one player's devices and feedback to another, and deletes the rest."""
    for device in of_player(connection, guest):
        move(connection, device, host, at)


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
