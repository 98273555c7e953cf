"""Where all 52 cards lie, the hidden ones too."""

from typing import NamedTuple, TypeAlias

from osmosis.engine.cards import PACK, Cards
from osmosis.engine.talon import Talon

Piles: TypeAlias = tuple[Cards, ...]  # each pile runs bottom to top


class Position(NamedTuple):
    talon: Talon
    foundations: Piles  # the rows, in Osmosis
    reserves: Piles
    columns: Piles = ()

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(PACK)

    def with_talon(self, talon: Talon) -> "Position":
        return Position(talon, self.foundations, self.reserves, self.columns)


def replaced(piles: Piles, index: int, pile: Cards) -> Piles:
    return (*piles[:index], pile, *piles[index + 1 :])
