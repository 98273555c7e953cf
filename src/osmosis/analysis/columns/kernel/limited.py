"""Klondike with a limit on passes, where drawing is no longer free.

A step is still "which card next". A win loses nothing by putting each draw off until just before it
takes a card, since no other move depends on the stock. It loses nothing by taking that card in the
earliest pass that offers it, which leaves the same waste and more redeals. A pass from which
nothing is taken is followed by the same pass, so only this pass and the next need be looked at.

No card of the talon is loose here, so `Klondike.steps` puts off only the cards that are at home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.budget import Budget
from osmosis.analysis.columns.kernel.cardsets import EVERY_CARD, lowest, next_home
from osmosis.analysis.columns.kernel.klondike import Klondike, Piles, spare
from osmosis.analysis.columns.kernel.table import HOME, PLACE, Table
from osmosis.analysis.columns.kernel.talon import Talon
from osmosis.analysis.kernel.bits import count, only, set_of

if TYPE_CHECKING:
    from mypy_extensions import i64

_MOST_REDEALS: Final = 2


class LimitedKlondike(Klondike):
    """`this_pass` is the part of `reach` that takes no redeal."""

    def __init__(
        self,
        piles: Piles,
        home: i64,
        face_up: i64,
        left: i64,
        reach: i64,
        this_pass: i64,
        redeals: i64,
    ) -> None:
        super().__init__(piles, home, face_up, left, reach)
        self.this_pass = this_pass
        self.redeals = redeals
        # The cards that this table, or an equal one met before, can take and still have at least
        # no, one and two redeals.
        self.leaving_none = reach
        self.leaving_one: i64 = reach if redeals > 1 else this_pass if redeals else 0
        self.leaving_two: i64 = this_pass if redeals > 1 else 0

    def adds_to(self, known: Table) -> bool:
        """A card is also worth taking again if that now leaves more redeals."""
        assert isinstance(known, LimitedKlondike)
        better = self.leaving_none & ~known.leaving_none
        better |= self.leaving_one & ~known.leaving_one | self.leaving_two & ~known.leaving_two
        self.leaving_none |= known.leaving_none
        self.leaving_one |= known.leaving_one
        self.leaving_two |= known.leaving_two
        self.tried = self.reach & ~better
        return better != 0

    def moved(self, card: i64, home: i64, face_up: i64, left: i64) -> Table:
        piles, reach, this_pass, redeals = self.piles, self.reach, self.this_pass, self.redeals
        if reach >> card & 1:
            redeals -= 0 if this_pass >> card & 1 else 1
            this_pass = piles.talon.in_pass(left, piles.talon.waste_under(card, left))
            reach = this_pass | piles.talon.in_pass(left, 0) if redeals else this_pass
        return LimitedKlondike(piles, home, face_up, left, reach, this_pass, redeals)

    def forced(self) -> i64:
        """A spare card also goes home if no card of the talon must be passed to get to it."""
        card = self.next_spare()
        if card and not self.this_pass & self.piles.talon.before[lowest(card)]:
            return lowest(card) + PLACE * HOME
        return super().forced()

    def worth_taking(self) -> i64:
        """A win that draws past a spare card can send it home on the way."""
        card = self.next_spare()
        return self.this_pass & self.piles.talon.before[lowest(card)] | card if card else self.reach

    def next_spare(self) -> i64:
        """The nearest card of this pass that is spare and can go home, as a set of one or none.

        Drawing one, its leaving regroups nothing. So any win still works with that card's draws
        and moves left out. In threes no card counts.
        """
        talon = self.piles.talon
        cards = next_home(self.home) & spare(self.home) & self.this_pass if talon.draw == 1 else 0
        while cards & cards - 1:
            card = lowest(cards)
            cards = cards & talon.before[card] or only(card)
        return cards

    def is_hopeless(self, budget: Budget) -> bool:
        """In the last pass, a card that drawing does not bring up lies under the next one."""
        covered = 0 if self.redeals else self.left & self.piles.talon.cards & ~self.reach
        return self.stuck(covered) != 0

    def cost(self) -> i64:
        buried = count(self.left & self.piles.cards)
        passed = count(self.left & self.piles.talon.cards & ~self.reach)
        to_come = 3 * count(self.this_pass) + 30 * self.redeals
        return 4 * buried + 2 * passed - to_come - count(self.home) - count(self.room())


def limited_table(
    face_down: list[bytes], columns: list[bytes], order: bytes, waste: i64, draw: i64, redeals: i64
) -> Table:
    """The arguments are those of `klondike_table`, and how many redeals are left."""
    if redeals > _MOST_REDEALS:
        raise ValueError("The kernel takes a limit of up to three passes")
    talon = Talon(order, draw, is_limited=True)
    piles = Piles(face_down, columns, talon)
    face_up, left = set_of(b"".join(columns)), piles.cards | talon.cards
    home, this_pass = EVERY_CARD & ~face_up & ~left, talon.in_pass(left, waste)
    reach = this_pass | talon.in_pass(left, 0) if redeals else this_pass
    return LimitedKlondike(piles, home, face_up, left, reach, this_pass, redeals)
