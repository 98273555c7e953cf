"""The file of `--deck`: cards in dealing order, or a board listed pile by pile."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from osmosis.cli.files import file_name, read_text
from osmosis.engine.board import deck_of
from osmosis.engine.cards import PACK, SUIT_NAMES, Card, parse_card
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.rules import Rules

BOARD_NOTE = "Each pile's top card is on the right. The stock is drawn from the left."

_SEPARATORS = re.compile(r"""[\s,;:.|()\[\]<>"'\u2018\u2019\u201c\u201d\u200b\ufeff\x1a]+""")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|\x00")  # a terminal's colour codes, and padding
_SPLIT_CARD = re.compile(r"\b(10|[2-9ATJQK])[ \xa0]+([CDHS]\b|[♣♦♥♠♧♢♡♤])", re.IGNORECASE)
_KINDS = {
    "reserve": "reserve",
    "column": "column",
    "tableau": "column",
    "foundation": "foundation",
    "row": "foundation",
    "stock": "stock",
    "talon": "stock",
    "waste": "waste",
}
_LABEL = re.compile(
    rf"(?:(?:{'|'.join(SUIT_NAMES.values())}) )?(?:(?P<kind>{'|'.join(_KINDS)})s?\b|pile\b)?"
    r" ?(?P<number>[0-9]{1,2}(?!\S))?",
    re.IGNORECASE,
)


class _Line(NamedTuple):
    place: str  # for messages
    words: str  # with one space between them


def read_deal(path: Path, asked: Rules | None = None) -> Game:
    """The game that a file deals. Given no rules, it takes those of a printout's title."""
    lines = [
        _Line(f"Line {number} of {file_name(path)}", words)
        for number, line in enumerate(read_text(path).splitlines(), 1)
        if (words := _words(line))
    ]
    titled, lines = _within_printout(lines)
    if not lines:
        raise BadInput(f"There are no cards in {file_name(path)}")
    rules = asked or titled or RULE_SETS[DEFAULT_RULES]
    if titled and titled != rules:
        raise BadInput(
            f'This is a printout of "{titled.title}", not of "{rules.title}": use --rules'
            f" {titled.id}, or delete its title"
        )
    if _label(lines[0]):
        return Game(rules.id, deck=deck_of(rules, _piles(rules, lines)))
    return Game(rules.id, deck=[card for line in lines for card in _cards(line)])


def _words(line: str) -> str:
    """A # starts a comment."""
    bare = _INVISIBLE.sub("", line).partition("#")[0]
    return _SEPARATORS.sub(" ", _SPLIT_CARD.sub(r"\1\2", bare)).strip()


def _within_printout(lines: list[_Line]) -> tuple[Rules | None, list[_Line]]:
    """The rules that a title names, and the lines from there to the note under the board."""
    note = _words(BOARD_NOTE).lower()[:10]  # a narrow terminal wraps the rest
    lines = list(takewhile(lambda line: not line.words.lower().startswith(note), lines))
    titles = {_words(rules.title).lower(): rules for rules in RULE_SETS.values()}
    for index, line in enumerate(lines):
        if rules := titles.get(re.sub(" (deal|your deck).*", "", line.words.lower())):
            return rules, lines[index + 1 :]
    return None, lines


def _label(line: _Line) -> re.Match[str] | None:
    label = _LABEL.match(line.words)
    return label if label and label[0] else None


def _piles(rules: Rules, lines: list[_Line]) -> dict[str, list[Card]]:
    """A line without a label goes on with the pile above."""
    numbered = "column" if rules.deal(PACK).columns else "reserve"  # what a bare number means
    piles: dict[str, list[Card]] = {}
    for line in lines:
        if label := _label(line):
            kind = _KINDS[label["kind"].lower()] if label["kind"] else numbered
            pile = kind if kind in ("stock", "waste") else f"{kind}-{int(label['number'] or 1)}"
        piles.setdefault(pile, []).extend(_cards(line, label.end() if label else 0))
    return piles


def _cards(line: _Line, start: int = 0) -> Iterator[Card]:
    try:
        yield from map(parse_card, line.words[start:].split())
    except BadInput as error:
        garbled = "" if str(error).isascii() else ". If the line looks right, save it as UTF-8"
        raise BadInput(f"{line.place}: {error}{garbled}") from None
