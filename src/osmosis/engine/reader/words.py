"""One line of a position: its label, and its cards however they are spelled."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from osmosis.engine.board import UNSEEN
from osmosis.engine.cards import SUIT_NAMES, Cards, parse_card
from osmosis.engine.errors import BadInput

WORD = re.compile(r"""[^\s,;:.|()\[\]<>"'\u2018\u2019\u201c\u201d\u2022*_`=/-]+""")
COUNT = re.compile(r"\b([0-9]{1,2}) cards?\b", re.IGNORECASE)
EMPTY = re.compile(r"\b(empty|none|[CDHS]-0)\b", re.IGNORECASE)
SPENT = re.compile(r"\bspent\b", re.IGNORECASE)

_SIGNS = "♣♦♥♠♧♢♡♤"
_RANK = "(?:10|[2-9ATJQK])"
_CARD = rf"(?:{_RANK}[CDHS{_SIGNS}][\ufe0e\ufe0f]?|\?\?)"
_UNSEEN_WORDS = ("??", "?", "xx")
_LIKE_A_CARD = re.compile(r"(10|[0-9ATJQK])\D[\ufe0e\ufe0f]?|\?\??|xx", re.IGNORECASE)
_SPLIT_CARD = re.compile(rf"\b({_RANK}) +([CDHS]\b|[{_SIGNS}])", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"\b([CDHS])-({_RANK})(?![\w{_SIGNS}])", re.IGNORECASE)  # as in H-5
RUN_TOGETHER = re.compile(rf"(?<![\w?]){_CARD}{{2,}}(?![\w?])", re.IGNORECASE)
_THEN = re.compile(r"(?:\b([0-9]{1,2}) cards?,? )?\bthen\b", re.IGNORECASE)

_KINDS = {
    "reserve": ("reserve",),
    "column": ("column", "col", "tableau"),
    "foundation": ("foundation", "row", "base", "seed"),
    "stock": ("stock", "talon", "deck", "draw"),
    "waste": ("waste", "discard"),
    "passes": ("passes left",),
    "guessed": ("guessed",),
}
_PLACES = {"top": 1, "first": 1, "second": 2, "third": 3, "fourth": 4}
_SUIT, _PLACE = "|".join(SUIT_NAMES.values()), "|".join(_PLACES)
_NAME = "|".join(name for names in _KINDS.values() for name in names)
_GAP = r"(?:_|[^\w?])"
_LABEL = re.compile(
    rf"{_GAP}*(?:(?P<suit>{_SUIT})\b ?|(?P<place>{_PLACE}) (?={_NAME}))?(?:(?:"
    + "|".join(f"(?P<{kind}>{'|'.join(names)})" for kind, names in _KINDS.items())
    + r")s?(?![a-z]))? ?(?:(?:pile|stack|card)s?(?![a-z]))?"
    rf"{_GAP}*(?P<number>[0-9]{{1,2}}(?![\w{_SIGNS}]| cards?\b))?",
    re.IGNORECASE,
)
_BEFORE_A_LABEL = re.compile(
    rf"((?<![\w?])(?:{_CARD}|empty|spent|[0-9]+ cards?){_GAP}+)"
    rf"(?=(?:(?:{_SUIT}|{_PLACE}) )?(?:{_NAME})s?(?![a-z]))",
    re.IGNORECASE,
)


class Unclear(BadInput):
    """Text that is no position, or that could be more than one."""


class Line(NamedTuple):
    place: str  # names the line in messages
    kind: str | None  # of the pile that its label names
    number: int | None
    text: str  # what follows the label
    names_a_suit: bool = False

    @property
    def has_label(self) -> bool:
        return bool(self.kind) or self.number is not None

    @property
    def words(self) -> list[str]:
        return card_words(self.text)

    @property
    def lists_cards(self) -> bool:
        words = self.words
        return 2 * sum(bool(_LIKE_A_CARD.fullmatch(word)) for word in words) > len(words)


def lines_in(place: str, written: str) -> Iterator[Line]:
    """One line, or several where piles follow each other. A comment starts at a #."""
    text = _SUIT_FIRST.sub(r"\2\1", written.partition("#")[0])
    text = _SPLIT_CARD.sub(r"\1\2", text)
    text = RUN_TOGETHER.sub(lambda run: " ".join(re.findall(f"(?i){_CARD}", run[0])), text)
    text = _THEN.sub(lambda then: f"{UNSEEN} " * int(then[1] or 0) + "|", text).strip()
    if _labelled(place, text).kind:
        text = _BEFORE_A_LABEL.sub("\\1\n", text)
    return (_labelled(place, part) for part in text.split("\n"))


def _labelled(place: str, text: str) -> Line:
    label = _LABEL.match(text)
    assert label  # Every part of the pattern is optional.
    kind = next((kind for kind in _KINDS if label[kind]), "foundation" if label["suit"] else None)
    number = int(label["number"]) if label["number"] else _PLACES.get(str(label["place"]).lower())
    if not kind and number is None:
        return Line(place, None, None, text)
    return Line(place, kind, number, text[label.end() :], bool(label["suit"]))


def words_of(text: str) -> list[str]:
    return WORD.findall(text)


def without_remarks(text: str) -> str:
    return SPENT.sub("", EMPTY.sub("", COUNT.sub("", text)))


def card_words(text: str) -> list[str]:
    return words_of(without_remarks(text))


def cards_in(text: str) -> Cards:
    words = card_words(text)
    return tuple(UNSEEN if word.lower() in _UNSEEN_WORDS else parse_card(word) for word in words)
