"""Which cards of the stock and the waste can be played next.

A step is "which card next", never a draw. With no limit on passes, all that matters about how far
the stock has been drawn is then the set of cards *within reach*: those that drawing and redealing
alone bring to the top of the waste. Once one is taken, the new set depends only on which it was.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.cardsets import CARDS
from osmosis.analysis.kernel.bits import count, only, set_of

if TYPE_CHECKING:
    from mypy_extensions import i64

GROUP: Final = 3


class Talon:
    """`order` is the waste from its bottom, then the stock, as they were when the search began."""

    def __init__(self, order: bytes, draw: i64, is_limited: bool = False) -> None:
        if draw != 1 and draw != GROUP:
            raise ValueError("The kernel takes draws of 1 or 3")
        self.order = order
        self.cards = set_of(order)
        self.draw = draw
        self.is_loose = draw == 1 and not is_limited  # every card is always within reach
        self.before = [0] * CARDS  # for each card, the set of those that come before it
        for index in range(1, len(order)):
            self.before[order[index]] = self.before[order[index - 1]] | only(order[index - 1])

    def within_reach(self, left: i64, waste: i64) -> i64:
        """When only the cards in `left` remain, and `waste` of them are in the waste."""
        if self.is_loose:
            return left & self.cards
        order = self.order
        reach: i64 = 0
        place: i64 = 0
        last: i64 = 0
        for index in range(len(order)):
            card: i64 = order[index]
            if left >> card & 1:
                last = only(card)
                place += 1
                if place % GROUP == 0 or (place >= waste and (place - waste) % GROUP == 0):
                    reach |= last
        return reach | last

    def after_taking(self, card: i64, left: i64) -> i64:
        """What is within reach once `card` has gone, and the cards in `left` remain."""
        if self.is_loose:
            return left & self.cards
        return self.within_reach(left, self.waste_under(card, left))

    def waste_under(self, card: i64, left: i64) -> i64:
        return count(left & self.before[card])

    def in_pass(self, left: i64, waste: i64) -> i64:
        """The part of `within_reach` that takes no redeal."""
        order = self.order
        reach: i64 = 0
        last: i64 = 0
        to_go = waste or self.draw
        for index in range(len(order)):
            card: i64 = order[index]
            if left >> card & 1:
                last = only(card)
                to_go -= 1
                if not to_go:
                    reach |= last
                    to_go = self.draw
        return reach | last

    def uncovered(self, covered: i64, gone: i64, left: i64) -> i64:
        """The `covered` cards that lie directly under one that is `gone`."""
        order = self.order
        found: i64 = 0
        under: i64 = 0
        for index in range(len(order)):
            card = only(order[index])
            if card & left:
                found |= under if card & gone else 0
                under = card
        return found & covered
