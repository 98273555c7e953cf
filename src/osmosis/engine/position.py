"""Where all 52 cards lie, the hidden ones too."""

from typing import NamedTuple, TypeAlias

from osmosis.engine.cards import PACK, Cards
from osmosis.engine.talon import Talon

Piles: TypeAlias = tuple[Cards, ...]  # each pile runs bottom to top


class Position(NamedTuple):
    talon: Talon
    foundations: Piles  # the rows, in Osmosis
    reserves: Piles
    columns: Piles = ()  # their face-up cards
    face_down: Piles = ()  # under each column, in Klondike

    @property
    def buried(self) -> Piles:
        """The piles that only ever give cards up, one at a time."""
        return self.reserves + self.face_down

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(PACK)

    def with_talon(self, talon: Talon) -> "Position":
        return Position(talon, self.foundations, self.reserves, self.columns, self.face_down)


def replaced(piles: Piles, index: int, pile: Cards) -> Piles:
    return (*piles[:index], pile, *piles[index + 1 :])
