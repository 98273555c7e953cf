"""Reading a JSON object from elsewhere, with an error that names the field at fault."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Step
from osmosis.engine.language import tr
from osmosis.play.stamps import WRITER_PATTERN, Revision, Stamps
from osmosis.play.times import as_milliseconds

T = TypeVar("T")

LAST_TIME = 10**13  # in the year 2286
_MOST = 10**9
_MOST_WRITERS = 10_000
_LONGEST_TEXT = 200_000  # far more than the most moves that a game can hold


def _is_count(value: object, most: int = _MOST) -> bool:
    return type(value) is int and 0 <= value <= most


def _is_revision(number: object, writer: str) -> bool:
    return _is_count(number, 10 * LAST_TIME) and bool(re.fullmatch(WRITER_PATTERN, writer))


class Fields:
    def __init__(self, values: object, prefix: str = "") -> None:
        if not isinstance(values, dict):
            if not prefix:
                raise BadInput(tr("This entry is not a game"))
            raise _not_valid(prefix[:-1], values)
        self._values, self._prefix = values, prefix

    def __contains__(self, name: str) -> bool:
        return self._values.get(name) is not None

    def within(self, name: str) -> "Fields":
        return Fields(self._values[name], f"{name}.")

    def text(self, name: str, default: str | None = None) -> str:
        return str(self._checked(name, lambda value: isinstance(value, str), default))

    def flag(self, name: str, default: bool | None = None) -> bool:
        return bool(self._checked(name, lambda value: isinstance(value, bool), default))

    def words(self, name: str, default: str | None = None) -> tuple[str, ...]:
        if len(text := self.text(name, default)) > _LONGEST_TEXT:
            raise BadInput(tr("{field} is too long for any game", field=self._prefix + name))
        return tuple(text.split())

    def count(self, name: str, default: int | None = None, most: int = _MOST) -> int:
        return int(self._checked(name, lambda value: _is_count(value, most), default))

    def choice(self, name: str, choices: tuple[T, ...]) -> T:
        return choices[choices.index(self._checked(name, choices.__contains__))]

    def matching(self, name: str, pattern: str) -> str:
        return str(self._checked(name, lambda value: re.fullmatch(pattern, value)))

    def date(self, name: str) -> datetime.date:
        return datetime.date.fromisoformat(self._checked(name, datetime.date.fromisoformat))

    def time(self, name: str) -> int:
        def parsed(text: str) -> int:
            return as_milliseconds(datetime.datetime.fromisoformat(text))

        return parsed(self._checked(name, lambda text: _is_count(parsed(text), LAST_TIME)))

    def stamps(self, name: str) -> Stamps:
        def is_valid(stamps: dict[str, object]) -> bool:
            return len(stamps) <= _MOST_WRITERS and all(
                _is_revision(number, writer) for writer, number in dict.items(stamps)
            )

        return dict(self._checked(name, is_valid, {}))

    def revision(self, name: str, default: Revision) -> Revision:
        return Revision(*self._checked(name, lambda pair: _is_revision(*pair), default))

    def steps(self, name: str, moves: int) -> tuple[Step, ...]:
        def is_valid(steps: list[list[int]]) -> bool:
            ends = [end for start, stop in steps for end in (start, stop)]
            in_order = all(_is_count(end, moves) for end in ends) and ends == sorted(ends)
            return in_order and all(start < stop for start, stop in steps)

        return tuple((start, stop) for start, stop in self._checked(name, is_valid, []))

    def _checked(self, name: str, is_valid: Callable[[Any], object], default: object = None) -> Any:
        if name not in self:
            if default is None:
                raise BadInput(tr("{field} is missing", field=self._prefix + name))
            return default
        with suppress(TypeError, ValueError, OverflowError):
            if is_valid(self._values[name]):
                return self._values[name]
        raise _not_valid(self._prefix + name, self._values[name])


def _not_valid(field: str, value: object) -> BadInput:
    # Translators: a field of a damaged export file, named as in the file, such as "started_at".
    return BadInput(tr("{field} is not valid: it is {text}", field=field, text=quoted(value)))
