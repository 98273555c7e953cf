"""The text of a file that is given to a command, however it was saved."""

import sys
from pathlib import Path

from osmosis.engine.errors import BadInput, quoted

_MAX_BYTES = 1_000_000
# Tried in order, after any byte order mark. Guessing by statistics misreads text as odd as cards.
_ENCODINGS = ("utf-8", "cp1252", "latin-1")


def read_text(path: Path) -> str:
    """The text of a file or, if it is named "-", of standard input."""
    from bs4.dammit import UnicodeDammit

    if path == Path("-") and not sys.stdin:
        raise BadInput("Cannot read the input: it is closed")
    try:
        with sys.stdin.buffer if path == Path("-") else path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file_name(path)}: {error.strerror}") from None
    if len(data) > _MAX_BYTES:
        raise BadInput(f"Cannot read {file_name(path)}: it is too large for a deck or a record")
    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""


def file_name(path: Path) -> str:
    return "the input" if path == Path("-") else quoted(str(path), limit=200)
