"""From the engine's positions to the kernel's tables."""

from collections.abc import Iterable
from functools import cache

from osmosis.analysis.columns.kernel.canfield import canfield_table
from osmosis.analysis.columns.kernel.klondike import klondike_table
from osmosis.analysis.columns.kernel.limited import limited_table
from osmosis.analysis.columns.kernel.table import Table
from osmosis.engine.cards import BLACK, RED, Card, ranks_from
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.position import Position


class Numbering:
    """The kernel's numbers for the cards, given the base rank."""

    def __init__(self, base: str) -> None:
        self.cards = tuple(rank + suit for rank in ranks_from(base) for suit in BLACK + RED)
        self.numbers = {card: number for number, card in enumerate(self.cards)}

    def encode(self, cards: Iterable[Card]) -> bytes:
        return bytes(map(self.numbers.__getitem__, cards))


_numbering = cache(Numbering)


def numbering_of(rules: ColumnRules, position: Position) -> Numbering:
    return _numbering(rules.base(position))


def table_of(rules: ColumnRules, position: Position) -> Table:
    encode, talon = numbering_of(rules, position).encode, position.talon
    buried, columns = list(map(encode, position.buried)), list(map(encode, position.columns))
    order, waste = encode(talon.waste + talon.stock), len(talon.waste)
    if position.reserves:
        return canfield_table(buried[0], columns, order, waste, rules.draw)
    if talon.redeals is not None:
        return limited_table(buried, columns, order, waste, rules.draw, talon.redeals)
    return klondike_table(buried, columns, order, waste, rules.draw)
