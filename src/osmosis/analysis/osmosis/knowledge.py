"""A position as its player knows it."""

from typing import NamedTuple

from osmosis.engine.cards import PACK, Cards
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon
from osmosis.engine.view import Memory, Shown, View


class Knowledge(NamedTuple):
    """The `unseen` cards stand in for each other, in the pack's order, so the rules still apply."""

    position: Position
    unseen: Cards

    @property
    def has_unseen_stock(self) -> bool:
        return not set(self.unseen).isdisjoint(self.position.talon.stock)


def knowledge_of(view: View, memory: Memory) -> Knowledge:
    seen = {card for cards in memory.values() for card in cards}
    unseen = tuple(card for card in PACK if card not in seen)
    stand_ins = iter(unseen)

    def filled(cards: Shown) -> Cards:
        return tuple([card or next(stand_ins) for card in cards])

    def piles(kind: str) -> tuple[Cards, ...]:
        return tuple(filled(memory[pile.id]) for pile in view.piles if pile.kind == kind)

    hand = next(pile.fan for pile in view.piles if pile.kind == "waste")
    talon = Talon(filled(memory["stock"])[::-1], filled(memory["waste"]), hand, view.redeals)
    return Knowledge(Position(talon, piles("foundation"), piles("reserve")), unseen)
