"""Playing a layout in many worlds, each a way that its unseen cards might lie.

A world is a shuffle: for each of the `unseen` cards, the index of the one that takes its place.
A search that needs more than its `positions` counts as lost.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from osmosis.analysis.kernel.bits import count
from osmosis.analysis.osmosis.kernel.cardsets import CARDS
from osmosis.analysis.osmosis.kernel.layout import NO_LIMIT, ORDERS, Attempt, Layout
from osmosis.analysis.osmosis.kernel.search import WON, Budget

if TYPE_CHECKING:
    from mypy_extensions import i64


def has_hope(layout: Layout, unseen: bytes, world: bytes) -> bool:
    """Whether the reserves of this world can be cleared, were the whole stock within reach."""
    dealt = _dealt(layout, unseen, world)
    eased = Layout(dealt.reserves, dealt.talon, 0, 0, dealt.started, 1, False)
    return any(_brings_home(eased, order, CARDS, 0) for order in ORDERS[layout.started])


def winning_orders(layout: Layout, unseen: bytes, world: bytes, positions: i64) -> int:
    """The orders of the suits in which this world is found to be winnable, as bits."""
    dealt = _dealt(layout, unseen, world)
    orders = 0
    for order in ORDERS[layout.started]:
        orders = orders << 1 | _brings_home(dealt, order, CARDS, positions)
    return orders


def most_home(layout: Layout, unseen: bytes, world: bytes, positions: i64) -> int:
    """The most cards that a way is found to bring home in this world."""
    dealt = _dealt(layout, unseen, world)
    most: i64 = 0
    for order in ORDERS[layout.started]:
        attempt = Attempt(dealt, order, CARDS, Budget(0))
        if layout.redeals != NO_LIMIT:
            most = max(most, count(attempt.after_every_pass()))
            continue
        search = attempt.search
        bound = count(search.within_reach(attempt.home, search.talon, layout.waste))
        goal = bound  # usually right, so tried before the halving begins
        while most < bound:
            if _brings_home(dealt, order, goal, positions):
                most = goal
            else:
                bound = goal - 1
            goal = (most + bound + 1) // 2
    return most


def _dealt(layout: Layout, unseen: bytes, world: bytes) -> Layout:
    table = bytes.maketrans(unseen, world.translate(unseen.ljust(256)))
    return layout.with_cards(layout.reserves.translate(table), layout.talon.translate(table))


def _brings_home(layout: Layout, order: bytes, goal: i64, positions: i64) -> bool:
    return Attempt(layout, order, goal, Budget(positions)).outcome() == WON
