"""Reading the files that people give the commands, however they were typed and saved."""

import codecs
import re
import sys
from pathlib import Path

from osmosis.engine.cards import Card, parse_card
from osmosis.engine.errors import BadInput, quoted

_MAX_BYTES = 1_000_000
_MARKED_ENCODINGS = (  # UTF-32 first, since one of its marks starts like one of UTF-16's
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_SEPARATORS = re.compile(r"""[\s,;.|()\[\]"'\u2018\u2019\u201c\u201d\u200b\ufeff\x1a]+""")
_SPLIT_CARD = re.compile(r"\b(10|[2-9ATJQK])[ \xa0]+([CDHS]\b|[♣♦♥♠♧♢♡♤])", re.IGNORECASE)


def read_text(path: Path) -> str:
    """The text of a file or, if it is named "-", of standard input."""
    if path == Path("-") and not sys.stdin:
        raise BadInput("Cannot read the input: it is closed")
    try:
        with sys.stdin.buffer if path == Path("-") else path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {_name(path)}: {error.strerror}") from None
    if len(data) > _MAX_BYTES:
        raise BadInput(f"Cannot read {_name(path)}: it is too large for a deck or a record")
    return _decoded(data)


def read_deck(path: Path) -> list[Card]:
    """The cards that a file lists. A # starts a comment."""
    cards = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        words = _SEPARATORS.split(_SPLIT_CARD.sub(r"\1\2", line.partition("#")[0]))
        try:
            cards += [parse_card(word) for word in words if word]
        except BadInput as error:
            raise BadInput(f"Line {number} of {_name(path)}: {error}") from None
    if not cards:
        raise BadInput(f"There are no cards in {_name(path)}")
    return cards


def _decoded(data: bytes) -> str:
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) // 8:  # Unmarked UTF-16: every Latin letter has a zero byte.
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _name(path: Path) -> str:
    return "the input" if path == Path("-") else quoted(str(path), limit=200)
