"""The text of a file that is given to a command, however it was saved."""

import math
import sys
from pathlib import Path

from osmosis.engine.errors import BadInput, quoted

_MAX_BYTES = 1_000_000
# Cards are no natural language, so the library is given few encodings and told to reject none
# of them for looking odd.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def read_text(path: Path) -> str:
    """The text of a file or, if it is named "-", of standard input."""
    from charset_normalizer import from_bytes

    if path == Path("-") and not sys.stdin:
        raise BadInput("Cannot read the input: it is closed")
    try:
        with sys.stdin.buffer if path == Path("-") else path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file_name(path)}: {error.strerror}") from None
    if len(data) > _MAX_BYTES:
        raise BadInput(f"Cannot read {file_name(path)}: it is too large for a deck or a record")
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best())


def file_name(path: Path) -> str:
    return "the input" if path == Path("-") else quoted(str(path), limit=200)
