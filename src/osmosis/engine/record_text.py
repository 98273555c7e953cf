"""Writing a game record. `record` reads one, and docs/records.md gives the format."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

from osmosis.engine.cards import Cards
from osmosis.engine.moves import DRAW, Move
from osmosis.engine.setup import Setup

VERSION = 2  # which added the position as a start

_WIDTH = 64  # leaves room for a few levels of quoting in mail


def record_text(rules: str, start: int | Cards | Setup, moves: Iterable[Move]) -> str:
    """A record says version 1 wherever it can, so that earlier releases read it."""
    if isinstance(start, Setup):
        version, dealt = VERSION, ["Position:", *start.lines()]
    else:
        version = 1
        dealt = [f"Deal: {start}" if isinstance(start, int) else f"Deck: {' '.join(start)}"]
    played = " ".join(["Moves:", *move_words(moves)])
    fields = (f"Osmosis record {version}", f"Rules: {rules}", *dealt, played, "End")
    return "".join(textwrap.fill(field, _WIDTH, break_on_hyphens=False) + "\n" for field in fields)


def move_words(moves: Iterable[Move]) -> Iterator[str]:
    """Moves as a record writes them, with a run of draws as one: `draw x5`."""
    for move, run in groupby(moves):
        count = len(list(run))
        yield from [f"{DRAW} x{count}"] if move == DRAW and count > 1 else [move] * count
