"""Times are milliseconds since 1970, UTC. They label games, and never decide what survives."""

import datetime

_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
_TICK = datetime.timedelta(milliseconds=1)


def as_datetime(at: int) -> datetime.datetime:
    return _EPOCH + at * _TICK


def as_milliseconds(moment: datetime.datetime) -> int:
    return (moment - _EPOCH) // _TICK
