"""Which devices a player has added and removed, and when.

Every device keeps a copy of its player's roster and shows it at each sync. So the devices can put
back what a restored backup has forgotten. Both times of a member only grow, so copies merge.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from osmosis.store.database import upsert
from osmosis.store.schema import members

UNKNOWN_TIME = 1  # when a device was added, if that was before rosters were kept
LONGEST = 200

_FIELDS = members.c["device", "added_at", "removed_at"]
_OF_PLAYER = (
    select(*_FIELDS)
    .filter_by(player=bindparam("owner"))
    .order_by(members.c.added_at, members.c.device)
)


class Member(NamedTuple):
    device: str  # its public id
    added_at: int = 0
    removed_at: int = 0

    @property
    def is_in(self) -> bool:
        return self.added_at > self.removed_at


class Roster(NamedTuple):
    player: str
    members: list[Member]  # in the order of their adding

    def member(self, device: str) -> Member:
        return next((one for one in self.members if one.device == device), Member(device))

    def lacks(self, others: Iterable[Member]) -> list[Member]:
        """The members that would change if these were merged in, as they would then be."""
        pairs = ((self.member(other.device), other) for other in others)
        return [
            Member(own.device, *map(max, own[1:], other[1:]))
            for own, other in pairs
            if other.added_at > own.added_at or other.removed_at > own.removed_at
        ]


def of_player(connection: Connection, player: str) -> Roster:
    found = connection.execute(_OF_PLAYER, {"owner": player})
    return Roster(player, [Member(*row) for row in found])


def merge(connection: Connection, player: str, news: Iterable[Member]) -> None:
    adding = upsert(connection.dialect.name, members)
    times = {name: adding.excluded[name] for name in ("added_at", "removed_at")}
    saving = adding.on_conflict_do_update(index_elements=members.primary_key, set_=times)
    for member in of_player(connection, player).lacks(news):
        connection.execute(saving, {"player": player, **member._asdict()})
