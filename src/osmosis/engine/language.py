"""Messages in the player's language, which is English unless `speaking` says otherwise.

A message is a whole sentence with named places. docs/languages.md explains the notation, and
web/base/language.js reads the same catalogues in the page.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache, reduce, wraps
from typing import Any, Self, TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

_PLACE = re.compile(r"\{(\w+)(?::(\w+))?\}")
_END = re.compile(r"[.?!…。？！]\s?[”“»」]?$")  # noqa: RUF001 (a quotation may close after it)
_CONTEXT = "\x04"  # joins a context to its message, as in gettext


@dataclass(frozen=True, eq=False)
class Catalogue:
    """One language's messages, as the build makes them from its .po file."""

    language: str
    messages: Mapping[str, list[str]]  # by the English; one translation for each plural form
    plurals: str  # a digit for each count from 0 to 199: the plural form that it takes


ENGLISH = Catalogue("en", {}, "10".ljust(200, "1"))
_catalogue = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def current_language() -> str:
    return _catalogue.get().language


def cached_per_language(function: F) -> F:
    """A cache for a function that gives messages. It takes positional arguments only."""
    cached = lru_cache(maxsize=1024)(lambda _, *arguments: function(*arguments))

    @wraps(function)
    def call(*arguments: Any) -> object:
        return cached(_catalogue.get(), *arguments)

    return cast(F, call)


class Term(str):
    """A name that a sentence can ask for in another form, as in `{card:acc}`."""

    forms: Mapping[str, str]

    def __new__(cls, text: str, forms: Mapping[str, str] | None = None) -> Self:
        self = super().__new__(cls, text)
        self.forms = forms or {}
        return self


def tr(message: str, /, **values: object) -> str:
    """A message, translated and filled in."""
    return _filled(_translation(message, message), values)


def trc(context: str, message: str, /, **values: object) -> str:
    """The same, for words that would be ambiguous without a context."""
    return _filled(_translation(context + _CONTEXT + message, message), values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """A message about a count, which fills the place `{n}`."""
    catalogue = _catalogue.get()
    if one not in catalogue.messages:
        catalogue = ENGLISH
    form = int(catalogue.plurals[n if n < 200 else 100 + n % 100])
    return _filled(catalogue.messages.get(one, (one, many))[form], {"n": n} | values)


def term(context: str, message: str, /, **values: object) -> Term:
    """A name and its other forms, which the catalogue writes as `name|form=other name`."""
    usual, *others = _translation(context + _CONTEXT + message, message).split("|")
    forms = (other.split("=") for other in others)
    return Term(_filled(usual, values), {name: _filled(text, values) for name, text in forms})


def label(name: Term) -> str:
    """A name that stands alone, and so begins with a capital."""
    return _filled("{Name}", {"name": name})


def later(message: str) -> str:
    """Marks the English of a constant for the catalogue. Call `tr` on it where it is used."""
    return message


def listed(words: Iterable[str], *, is_choice: bool = False) -> Term:
    """Words joined as in a sentence: "3, 9 and king", or for a choice "3, 9 or king"."""
    words = list(words)
    names = {name for word in words for name in getattr(word, "forms", ())}
    forms = {name: _joined([_in_form(word, name) for word in words], is_choice) for name in names}
    return Term(_joined(words, is_choice), forms)


def sentences(*parts: str, last_stop: bool = True) -> str:
    """Whole sentences, one after another. Each gets a full stop if it lacks an end.

    A refusal has no full stop at its very end, so it passes `last_stop=False`.
    """
    *first, last = [part for part in parts if part] or [""]
    ended = [*map(_ended, first), _ended(last) if last and last_stop else last]
    return reduce(lambda a, b: trc("joins sentences", "{a} {b}", a=a, b=b), ended)


def _ended(text: str) -> str:
    return text if _END.search(text) else trc("ends a sentence", "{text}.", text=text)


def _joined(words: list[str], is_choice: bool) -> str:
    *first, b = words
    if not first:
        return b
    a = reduce(lambda a, b: trc("list", "{a}, {b}", a=a, b=b), first)
    return (
        trc("list", "{a} or {b}", a=a, b=b) if is_choice else trc("list", "{a} and {b}", a=a, b=b)
    )


def _translation(key: str, english: str) -> str:
    return _catalogue.get().messages.get(key, (english,))[0]


def _filled(message: str, values: Mapping[str, object]) -> str:
    if not values:
        return message
    filled, places = _parsed(message)
    for name, form, is_capital, after in places:
        text = _in_form(values[name], form)
        filled += (text[:1].upper() + text[1:] if is_capital else text) + after
    return filled


@lru_cache(maxsize=4096)
def _parsed(message: str) -> tuple[str, list[tuple[str, str | None, bool, str]]]:
    """The text before the first place, and each place with the text that follows it."""
    start, *rest = _PLACE.split(message)
    places = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return start, [(name.lower(), form, name[0].isupper(), after) for name, form, after in places]


def _in_form(value: object, form: str | None) -> str:
    if isinstance(value, int):
        thousands = f"{value:,}".split(",")
        return reduce(lambda a, b: trc("thousands in a number", "{a},{b}", a=a, b=b), thousands)
    return value.forms.get(form or "", value) if isinstance(value, Term) else str(value)
