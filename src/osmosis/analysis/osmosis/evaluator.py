"""Comparing the positions that a player could move to, over many guesses at the unseen cards.

Each guess is a world. The weights assume perfect play afterwards, so they rank moves, and are not
chances of winning.
"""

import random
from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import compress, islice, permutations
from math import factorial
from typing import TypeAlias

from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.kernel.cardsets import RANKS
from osmosis.analysis.osmosis.kernel.layout import ORDERS, Layout
from osmosis.analysis.osmosis.kernel.worlds import has_hope, most_home, winning_orders
from osmosis.analysis.osmosis.knowledge import Knowledge
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.engine.cards import Card
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon

World: TypeAlias = bytes

_TRIES = 8  # for each world with some hope in it, before making do with fewer
_COUNTING_COST = 12  # counting cards home takes longer, so it gets this many times fewer worlds


def is_in_step(rules: Osmosis, talon: Talon) -> bool:
    """Whether going round the stock would bring back every card that this pass still offers.

    It holds all the way round from a redeal, so that drawing alone never changes the coach's mind.
    Under a limit it never holds, since going round spends a pass.
    """
    return not rules.passes and (len(talon.waste) % rules.draw == 0 or not talon.stock)


class Evaluator:
    """Weighs the positions that lie one card, or some draws, away from what is known.

    A weight depends on nothing but the cards known and the position weighed. So a choice that was
    best stays best while the player draws towards it, and hints never circle.
    """

    def __init__(self, rules: Osmosis, known: Knowledge, effort: Effort) -> None:
        self._rules, self._known = rules, known
        self._wanted = effort.worlds_in_draw_one if rules.draw == 1 else effort.worlds_in_draw_three
        self._budget = effort.hint_positions  # for each order of the suits
        self._played: dict[object, Counter[int]] = {}

    def winnable(self, position: Position, awaited: Card | None = None) -> float:
        """In how many worlds the position can be won.

        To give each world its own order of the suits flatters a player who has to choose before
        seeing the cards, and to give all of them one order is too harsh. This is the mean of
        the two counts.

        `awaited` must start the next row. If the choice stayed open, waiting would always look
        better than starting a suit, and would use up the passes.
        """
        found = self._results(winning_orders, position, self._hopeful_worlds, self._budget)
        numbering = numbering_of(position.foundations)
        bits = [
            bit
            for bit, order in enumerate(reversed(ORDERS[numbering.started]))
            if not awaited or order[numbering.numbers[awaited]] == numbering.started * RANKS
        ]
        return (_won(found, *bits) + max(_won(found, bit) for bit in bits)) / 2

    def cards_home(self, position: Position) -> float:
        """How many cards can be brought home from the position, summed over the worlds."""
        worlds = self._worlds(self._wanted // _COUNTING_COST)
        budget = self._budget // _COUNTING_COST
        return sum(self._results(most_home, position, worlds, budget).elements())

    @cached_property
    def _hopeful_worlds(self) -> list[World]:
        """A world that is lost whatever the player does says nothing about what to do."""
        worlds = self._worlds(self._wanted * _TRIES)
        layout, unseen = self._numbered(self._known.position)
        hopes = (has_hope(layout, unseen, world) for world in worlds)
        return list(islice(compress(worlds, hopes), self._wanted))

    def _worlds(self, most: int) -> list[World]:
        return _some_worlds(len(self._known.unseen), most)

    def _results(
        self,
        play: Callable[[Layout, bytes, World, int], int],
        position: Position,
        worlds: list[World],
        budget: int,
    ) -> Counter[int]:
        if is_in_step(self._rules, position.talon):
            position = _rewound(position)
        if (key := (play, position)) not in self._played:
            layout, unseen = self._numbered(position)
            self._played[key] = Counter(
                play(layout, unseen, world, budget // len(worlds)) for world in worlds
            )
        return self._played[key]

    def _numbered(self, position: Position) -> tuple[Layout, bytes]:
        unseen = numbering_of(position.foundations).encode(self._known.unseen)
        return layout_of(self._rules, position), unseen


def _won(found: Counter[int], *bits: int) -> int:
    """How many worlds are won in one of the orders at `bits`."""
    return sum(worlds for orders, worlds in found.items() if any(orders >> bit & 1 for bit in bits))


_evaluator = lru_cache(maxsize=32)(Evaluator)


def evaluator_for(rules: Osmosis, known: Knowledge, effort: Effort) -> Evaluator:
    """The same evaluator for as long as the player only draws, which saves weighing again."""
    return _evaluator(rules, Knowledge(_rewound(known.position), known.unseen), effort)


def _rewound(position: Position) -> Position:
    return position.with_talon(position.talon.rewound)


@lru_cache(maxsize=32)
def _some_worlds(cards: int, most: int) -> list[World]:
    """Every shuffle of so many cards if there are few; else some, and always the same ones."""
    chance = random.Random(cards)
    if factorial(cards) > most:
        return [bytes(sorted(range(cards), key=lambda _: chance.random())) for _ in range(most)]
    return sorted(map(bytes, permutations(range(cards))), key=lambda _: chance.random())
