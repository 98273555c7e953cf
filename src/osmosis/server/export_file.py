"""Reading an export file of any size in little memory."""

import codecs
import json
from collections.abc import Iterator
from itertools import chain, islice
from types import SimpleNamespace
from typing import IO, Any

import ijson

from osmosis.engine.errors import BadInput
from osmosis.play.codec import Json
from osmosis.play.rows import EXPORTED

_DEEPEST = 8
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_NOT_JSON = "This file is not an Osmosis export, or it is cut short"


def outline(file: IO[bytes]) -> Json:
    """The top level of the file, with its lists emptied. This reads and checks all of its JSON."""
    found: Json = {}
    depth, name = 0, ""
    try:
        for event, value in ijson.basic_parse(_as_utf8(file), use_float=True):
            if depth == 1 and event == "map_key":
                name = value
            elif depth == 1 and name in ("format", "version", *EXPORTED) and event != "end_map":
                found[name] = [] if event == "start_array" else value
            if (depth := depth + _DEPTH_CHANGES.get(event, 0)) > _DEEPEST:
                raise BadInput(_NOT_JSON)
    except (ijson.JSONError, UnicodeError):
        raise BadInput(_NOT_JSON) from None
    return found


def batches(file: IO[bytes], size: int) -> Iterator[list[Any]]:
    lists = (ijson.items(_as_utf8(file), f"{name}.item", use_float=True) for name in EXPORTED)
    entries = chain.from_iterable(lists)
    while batch := list(islice(entries, size)):
        yield batch


def _as_utf8(file: IO[bytes]) -> SimpleNamespace:
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    # Given the whole recoder, ijson would call its `readinto`, which does not recode.
    return SimpleNamespace(read=codecs.EncodedFile(file, "utf-8", encoding).read)
