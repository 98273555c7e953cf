"""Version vectors, which tell whether one copy of a game has seen another's changes."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

WRITER_PATTERN = "[0-9a-f]{1,16}"

# The number of each writer's last change. A writer is one load of the page, or one server process.
Stamps: TypeAlias = Mapping[str, int]


class Revision(NamedTuple):
    """One change. Its number is greater than that of every change that its writer had seen."""

    number: int = 0
    writer: str = "0"


def latest(stamps: Stamps) -> Revision:
    return max((Revision(number, writer) for writer, number in stamps.items()), default=Revision())


def has_seen(stamps: Stamps, other: Stamps) -> bool:
    return all(stamps.get(writer, 0) >= number for writer, number in other.items())


def union(one: Stamps, other: Stamps) -> Stamps:
    return {writer: max(one.get(writer, 0), other.get(writer, 0)) for writer in {*one, *other}}


def unseen(stamps: Stamps) -> Stamps:
    """Adds a stamp that nobody has seen, so that no earlier deletion applies to the game."""
    return {**stamps, secrets.token_hex(4): 1}
