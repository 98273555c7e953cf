"""Invitations for another device to join a player."""

from sqlalchemy import Connection, delete, insert, update

from osmosis.store.schema import invites


def add(connection: Connection, invite: str, player: str, at: int, expires_at: int) -> None:
    connection.execute(delete(invites).where(invites.c.expires_at < at))
    connection.execute(insert(invites).values(id=invite, player=player, expires_at=expires_at))


def take(connection: Connection, invite: str, guest: str, at: int) -> str | None:
    """The inviter. It is good for one guest, who may ask again if the answer was lost."""
    is_free = invites.c.guest.is_(None) | (invites.c.guest == guest)
    claim = update(invites).where(invites.c.id == invite, invites.c.expires_at >= at, is_free)
    return connection.scalars(claim.values(guest=guest).returning(invites.c.player)).first()


def withdraw(connection: Connection, player: str) -> None:
    """Ends all of a player's invitations, used or not."""
    connection.execute(delete(invites).filter_by(player=player))
