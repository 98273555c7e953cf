"""From the engine's positions to the kernel's layouts, and back from its moves."""

from collections.abc import Iterable
from functools import cache

from osmosis.analysis.osmosis.kernel.layout import NO_LIMIT, Layout
from osmosis.analysis.osmosis.kernel.search import PILE
from osmosis.engine.cards import SUITS, Card, rank_of, ranks_from, suit_of
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import DRAW, REDEAL, Move
from osmosis.engine.position import Piles, Position


class Numbering:
    """The kernel's numbers for the cards, given the base rank and the suits started so far."""

    def __init__(self, base: str, started: str) -> None:
        suits = started + "".join(suit for suit in SUITS if suit not in started)
        self.started = len(started)
        self.moves = (*(rank + suit for suit in suits for rank in ranks_from(base)), DRAW, REDEAL)
        self.numbers = {move: number for number, move in enumerate(self.moves)}

    def encode(self, cards: Iterable[Card]) -> bytes:
        return bytes(map(self.numbers.__getitem__, cards))

    def decode(self, numbers: Iterable[int]) -> tuple[Move, ...]:
        return tuple(map(self.moves.__getitem__, numbers))


_numbering = cache(Numbering)


def numbering_of(rows: Piles) -> Numbering:
    return _numbering(rank_of(rows[0][0]), "".join([suit_of(row[0]) for row in rows if row]))


def reserves_of(position: Position) -> bytes:
    encode = numbering_of(position.foundations).encode
    return b"".join([encode(pile[::-1]).ljust(PILE, b"\0") for pile in position.reserves])


def layout_of(rules: Osmosis, position: Position) -> Layout:
    talon, numbering = position.talon, numbering_of(position.foundations)
    return Layout(
        reserves_of(position),
        numbering.encode(talon.waste + talon.stock),
        len(talon.waste),
        talon.hand,
        numbering.started,
        rules.draw,
        rules.strict,
        NO_LIMIT if talon.redeals is None else talon.redeals,
    )
