"""Limits on the size and rate of requests. docs/operating.md lists these and all others."""

import ipaddress
import math
import time
from collections import OrderedDict
from typing import NamedTuple

from fastapi import HTTPException

from osmosis.engine.language import tr

BODY_BYTES = 256 * 1024
# Statistics come with a summary of every game, and a deletion with the id of every game.
PAGE_BYTES = 8 * 1024 * 1024
IMPORT_BYTES = 1024 * 1024 * 1024  # it is spooled to the disk
IMPORTS_AT_ONCE = 3
UPLOAD_SECONDS = 600
DELETIONS_IN_A_SYNC = 100_000
INVITATION_MINUTES = 10


class Rate(NamedTuple):
    """So many at once, and after that so many a minute."""

    name: str  # keeps its counts apart from those of other rates
    burst: int
    per_minute: float


# By address. A school's worth of players may share one.
NEW_PLAYERS = Rate("new players", 1000, 60)
NEW_GAMES = Rate("new games", 3000, 600)
ANALYSIS = Rate("hints and reviews", 3000, 1200)
FEEDBACK = Rate("messages", 30, 0.5)
SYNCS = Rate("updates from devices", 3000, 1200)
INVITATIONS = Rate("links for other devices", 200, 10)
TRANSFERS = Rate("exports and imports", 60, 2)


class Limiter:
    """Token buckets, each kept as the time at which it will be full again."""

    def __init__(self, addresses: int = 100_000) -> None:
        self._room = addresses
        self._full_at: OrderedDict[tuple[Rate, str], float] = OrderedDict()

    def spend(self, rate: Rate, address: str, now: float | None = None) -> None:
        now = time.monotonic() if now is None else now
        key, interval = (rate, network_of(address)), 60 / rate.per_minute
        full_at = max(self._full_at.get(key, now), now)
        wait = math.ceil(full_at - now - (rate.burst - 1) * interval - 1e-3)
        if wait > 0:
            raise HTTPException(
                429,
                tr("Too many requests from your network: try again in {seconds} s", seconds=wait),
                {"Retry-After": str(wait)},
            )
        self._full_at[key] = full_at + interval
        self._full_at.move_to_end(key)
        if len(self._full_at) > self._room:
            self._full_at.popitem(last=False)


def network_of(address: str) -> str:
    """An IPv6 customer is given a whole /64, so that counts as one address."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
