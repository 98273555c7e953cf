"""Times are milliseconds since 1970, UTC. Stamps put the changes to a game in order."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

DAY = 24 * 60 * 60 * 1000
COPY_PATTERN = "[0-9a-f]{1,16}"

_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
_TICK = datetime.timedelta(milliseconds=1)

# When each copy of a game last changed it, as far as this copy has heard.
Stamps: TypeAlias = Mapping[str, int]


class Now(NamedTuple):
    at: int
    copy: str  # names whoever makes the change: no two that can be out of touch may share a name


def as_datetime(at: int) -> datetime.datetime:
    return _EPOCH + at * _TICK


def as_milliseconds(moment: datetime.datetime) -> int:
    return (moment - _EPOCH) // _TICK


def latest(stamps: Stamps) -> int:
    return max(stamps.values(), default=0)


def stamped(stamps: Stamps, now: Now) -> Stamps:
    """With a new change, which even a wrong clock cannot put before its own past."""
    return {**stamps, now.copy: max(now.at, latest(stamps) + 1)}


def has_heard_of(stamps: Stamps, other: Stamps) -> bool:
    return all(stamps.get(copy, 0) >= at for copy, at in other.items())
