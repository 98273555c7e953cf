"""The stock and the waste, which work alike in every game."""

from collections.abc import Iterator
from typing import NamedTuple

from osmosis.engine.cards import Card, Cards
from osmosis.engine.moves import DRAW, REDEAL, Move


class Talon(NamedTuple):
    stock: Cards  # in drawing order
    waste: Cards = ()  # bottom to top
    hand: int = 0  # how many of the waste's top cards are left from the last draw
    redeals: int | None = None  # how many are left, where passes are limited

    @property
    def move(self) -> Move | None:
        """What a tap on the stock does now."""
        return DRAW if self.stock else REDEAL if self.waste and self.redeals != 0 else None

    @property
    def passes_left(self) -> int | None:
        """The passes not yet drawn to their end, or None if there is no limit."""
        return None if self.redeals is None else self.redeals + bool(self.stock)

    @property
    def rewound(self) -> "Talon":
        """With every card back in the stock, in the order of a new pass. It spends no redeal."""
        return Talon(self.waste + self.stock, redeals=self.redeals)

    def turned(self, count: int) -> "Talon":
        """After a draw of `count` cards or, with the stock empty, a redeal if one is left."""
        if group := self.stock[:count]:
            return Talon(self.stock[count:], self.waste + group, len(group), self.redeals)
        if not self.move:
            return self
        return Talon(self.waste, redeals=None if self.redeals is None else self.redeals - 1)

    def taken(self) -> "Talon":
        """After the top card of the waste is played."""
        return Talon(self.stock, self.waste[:-1], max(self.hand - 1, 0), self.redeals)

    def cycle(self, count: int) -> Iterator["Talon"]:
        """This talon, and each that drawing and redealing alone lead to, once and in order."""
        met, talon = set(), self
        while talon not in met:
            yield talon
            met.add(talon)
            talon = talon.turned(count)

    def within_reach(self, count: int) -> list[Card]:
        """The cards that drawing and redealing alone bring to the top of the waste, in order."""
        return list(dict.fromkeys(talon.waste[-1] for talon in self.cycle(count) if talon.waste))
