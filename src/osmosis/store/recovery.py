"""Putting devices back where they were before a backup was restored, from the rosters they show.

A roster counts only if its device is one of that player's, and so could add or remove devices
anyway. A device that the backup does not know waits until one of the others names it.
"""

from sqlalchemy import Connection, delete, update

from osmosis.store import devices, rosters, schema
from osmosis.store.clock import milliseconds
from osmosis.store.devices import Device
from osmosis.store.rosters import Member, Roster


def is_behind(connection: Connection, device: Device, shown: Roster) -> bool:
    """Whether `catch_up` has anything to do."""
    stored = rosters.of_player(connection, shown.player)
    if shown.player == device.player:
        return bool(stored.lacks(shown.members))
    is_open = not stored.members or stored.member(device.public_id).is_in
    return is_open and _belongs(device, shown)


def is_waiting(connection: Connection, device: Device, shown: Roster) -> bool:
    """Whether the device has joined a player whose other devices have yet to confirm that."""
    if shown.player == device.player or not _belongs(device, shown):
        return False
    stored = rosters.of_player(connection, shown.player).member(device.public_id)
    return stored.removed_at < shown.member(device.public_id).added_at


def catch_up(connection: Connection, device_id: str, shown: Roster, at: int) -> Device:
    """Gives the device as it then is."""
    device = devices.known(connection, device_id)
    if not is_behind(connection, device, shown):
        return device
    if shown.player != device.player:
        devices.add_player(connection, shown.player, at)
    rosters.merge(connection, shown.player, shown.members)
    roster = rosters.of_player(connection, shown.player)
    if shown.player != device.player:
        for one in devices.of_player(connection, device.player):
            if _belongs(one, roster):
                devices.move(connection, one, shown.player, roster.member(one.public_id).added_at)
    for one in devices.of_player(connection, shown.player):
        if not (member := roster.member(one.public_id)).is_in:
            devices.remove(connection, one._replace(successor=None), member.removed_at)
            _undo_deletions(connection, shown.player, member.removed_at)
    return devices.known(connection, device_id)


def stay(connection: Connection, device_id: str) -> None:
    """A device that makes or uses an invitation has chosen its player anew, and waits no longer."""
    devices.change(connection, device_id, moved_at=milliseconds())


def remove_absent(connection: Connection, player: str, at: int) -> None:
    """Call this when a device leaves or is removed. Naming another device in a roster works like
    an invitation, so a device that was named and has not come yet is removed too."""
    present = {one.public_id for one in devices.of_player(connection, player)}
    named = (one.device for one in rosters.of_player(connection, player).members if one.is_in)
    absent = [Member(device, removed_at=at) for device in named if device not in present]
    rosters.merge(connection, player, absent)


def _belongs(device: Device, roster: Roster) -> bool:
    """Whether the roster has added the device since the last move that the database knows of."""
    member = roster.member(device.public_id)
    return member.is_in and member.added_at > device.moved_at


def _undo_deletions(connection: Connection, player: str, since: int) -> None:
    """A removed device may have made them. The others are made to send all that they hold, which
    brings back the games, and the deletions that they made themselves."""
    documents = schema.documents
    is_later = documents.c.sequence > since  # sequence numbers keep up with the time
    connection.execute(
        delete(documents).filter_by(player=player, section="deleted").where(is_later)
    )
    connection.execute(update(schema.devices).filter_by(player=player).values(sequence=0))
