"""Reading an export file of any size in little memory."""

import codecs
import json
import math
from collections.abc import Iterator
from typing import IO, Any

import ijson

from osmosis.engine.errors import BadInput
from osmosis.engine.language import later, tr
from osmosis.play.codec import Json
from osmosis.play.operations.transfer import GAME_BYTES
from osmosis.play.rows import EXPORTED

_BETWEEN_GAMES, _DEEPEST = 2, 8  # depths of nesting
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_NOT_JSON = later("This file is not an Osmosis export, or it is cut short")


class _Reader:
    """The file as UTF-8. It counts the bytes read, and refuses more than `limit` in all."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._recoder = codecs.EncodedFile(file, "utf-8", encoding)
        self.count, self.limit = 0, math.inf

    def read(self, size: int) -> bytes:
        if self.count > self.limit:
            raise BadInput(
                tr(
                    "Nothing was imported: the file holds a game of over 1 MB, and no real one is"
                    " so large"
                )
            )
        self.count += len(chunk := self._recoder.read(size))
        return chunk


def outline(file: IO[bytes]) -> Json:
    """The top level of the file, with its lists emptied. This reads and checks all of its JSON,
    and stops within a game that is too large, so that no later step holds one."""
    found: Json = {}
    depth, name, reader = 0, "", _Reader(file)
    reader.limit = GAME_BYTES
    try:
        for event, value in ijson.basic_parse(reader, use_float=True):
            if depth == 1 and event == "map_key":
                name = value
            elif depth == 1 and name in ("format", "version", *EXPORTED) and event != "end_map":
                found[name] = [] if event == "start_array" else value
            if (depth := depth + _DEPTH_CHANGES.get(event, 0)) > _DEEPEST:
                raise BadInput(tr(_NOT_JSON))
            if depth <= _BETWEEN_GAMES:
                reader.limit = reader.count + GAME_BYTES
    except (ijson.JSONError, UnicodeError):
        raise BadInput(tr(_NOT_JSON)) from None
    return found


def batches(file: IO[bytes], size: int) -> Iterator[list[Any]]:
    """So many games at a time, or fewer if they are large."""
    for name in EXPORTED:
        batch, begun, reader = [], 0, _Reader(file)
        for entry in ijson.items(reader, f"{name}.item", use_float=True):
            batch.append(entry)
            if len(batch) == size or reader.count - begun > GAME_BYTES:
                yield batch
                batch, begun = [], reader.count
        if batch:
            yield batch
