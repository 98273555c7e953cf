"""Invitations for another device to join a player."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from osmosis.store.schema import invites


class Invite(NamedTuple):
    id: str
    sealed_cookie: str
    expires_at: int


def add(connection: Connection, invite: Invite, at: int) -> None:
    connection.execute(delete(invites).where(invites.c.expires_at < at))
    connection.execute(insert(invites), invite._asdict())


def take(connection: Connection, invite_id: str, guest: str, at: int) -> tuple[Invite | None, bool]:
    """An invitation is good for one guest, who may ask again if the answer was lost. Also says
    whether this is the first time."""
    is_good = (invites.c.id == invite_id) & (invites.c.expires_at >= at)
    claim = update(invites).where(is_good, invites.c.guest.is_(None)).values(guest=guest)
    is_first = bool(connection.execute(claim).rowcount)
    query = select(*invites.c[Invite._fields]).where(is_good, invites.c.guest == guest)
    row = connection.execute(query).first()
    return Invite(*row) if row else None, is_first
