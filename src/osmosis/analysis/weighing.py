"""Comparing positions that a player could move to, over many guesses at the unseen cards.

The counts assume perfect play afterwards. They rank moves, and are not chances of winning.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice, permutations
from math import factorial
from typing import TypeAlias

from osmosis.analysis.kernel import COMPILED
from osmosis.analysis.kernel.layout import Layout
from osmosis.analysis.kernel.worlds import has_hope, most_home, winning_orders
from osmosis.analysis.numbering import layout_of, numbering_of
from osmosis.analysis.sight import Sight
from osmosis.engine.cards import Cards
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon

World: TypeAlias = bytes

# How many worlds with some hope in them to play out, by the number of cards that a draw turns.
_WORLDS = {1: 600, 3: 150} if COMPILED else {1: 100, 3: 12}
_TRIES = 8  # for each of those, before making do with fewer
_HOPELESS_SHARE = 6  # counting cards takes longer, so fewer worlds are used
BLEND = 0.5


def is_in_step(rules: Osmosis, talon: Talon) -> bool:
    """Whether going round the stock would bring back every card that this pass still offers."""
    return len(talon.waste) % rules.draw == 0 or not (talon.stock or rules.strict)


class Scales:
    """Weighs the positions one move, or some draws and a move, away from a sight.

    A weight depends on nothing but the cards known and the position weighed. So a choice that was
    best stays best while the player draws towards it, and hints never circle.
    """

    def __init__(self, rules: Osmosis, sight: Sight) -> None:
        self._rules, self._sight = rules, sight
        self._winnable: dict[Position, float] = {}
        self._cards_home: dict[Position, float] = {}
        self._hopeful: list[World] | None = None

    def winnable(self, position: Position) -> float:
        """In how many worlds the position can be won."""
        position = self._plain(position)
        if position not in self._winnable:
            found = Counter(self._play(winning_orders, position, self._hopeful_worlds()))
            any_order = found.total() - found[0]
            best_order = max(
                sum(n for orders, n in found.items() if orders >> bit & 1) for bit in range(6)
            )
            self._winnable[position] = any_order * (1 - BLEND) + best_order * BLEND
        return self._winnable[position]

    def cards_home(self, position: Position) -> float:
        """How many cards can be brought home from the position, summed over the worlds."""
        position = self._plain(position)
        if position not in self._cards_home:
            worlds = self._worlds(_WORLDS[self._rules.draw] // _HOPELESS_SHARE)
            self._cards_home[position] = sum(self._play(most_home, position, worlds))
        return self._cards_home[position]

    def _hopeful_worlds(self) -> list[World]:
        if self._hopeful is None:
            wanted = _WORLDS[self._rules.draw]
            worlds = self._worlds(wanted * _TRIES)
            hopes = self._play(has_hope, self._sight.position, worlds)
            hopeful = (world for world, hope in zip(worlds, hopes, strict=True) if hope)
            self._hopeful = list(islice(hopeful, wanted))
        return self._hopeful

    def _worlds(self, most: int) -> list[World]:
        return _shuffles(len(self._sight.unseen), most)

    def _play(
        self, play: Callable[[Layout, bytes, World], int], position: Position, worlds: list[World]
    ) -> Iterator[int]:
        layout = layout_of(self._rules, position)
        unseen = numbering_of(position.foundations).encode(self._sight.unseen)
        return (play(layout, unseen, world) for world in worlds)

    def _plain(self, position: Position) -> Position:
        return _rewound(position) if is_in_step(self._rules, position.talon) else position


def scales_for(rules: Osmosis, sight: Sight) -> Scales:
    """The same scales for as long as the player only draws, which saves weighing again."""
    return _scales(rules, _rewound(sight.position), sight.unseen)


@lru_cache(maxsize=32)
def _scales(rules: Osmosis, position: Position, unseen: Cards) -> Scales:
    return Scales(rules, Sight(position, unseen))


def _rewound(position: Position) -> Position:
    return position.with_talon(Talon(position.talon.waste + position.talon.stock))


@lru_cache(maxsize=64)
def _shuffles(cards: int, most: int) -> list[World]:
    """Every shuffle of so many cards if there are few; else some, and always the same ones."""
    chance = random.Random(cards)
    if factorial(cards) > most:
        return [bytes(sorted(range(cards), key=lambda _: chance.random())) for _ in range(most)]
    return sorted(map(bytes, permutations(range(cards))), key=lambda _: chance.random())
