"""What the search needs to know of a position, in either game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.budget import Budget
from osmosis.analysis.columns.kernel.cardsets import CARDS, lowest

if TYPE_CHECKING:
    from mypy_extensions import i64

# A step is a card + PLACE * where it goes: onto a card, or one of these.
PLACE: Final = 64
HOME: Final = CARDS
ANY_COLUMN: Final = CARDS + 1  # that takes it
SPACE: Final = CARDS + 2
NO_STEP: Final = -1


class Table:
    """A position. Two of one search are equal if they differ in no more than `reach`."""

    def __init__(self, home: i64, left: i64, reach: i64) -> None:
        self.home = home
        self.left = left  # the cards still where the search found them: in the talon, or buried
        self.reach = reach  # see `talon`
        # The search's notes, kept here since an object of their own would cost half as much again.
        self.origin: Table | None = None
        self.step: i64 = NO_STEP  # from there to here
        self.tried: i64 = 0  # the cards within reach of the equal tables that were met before

    def after(self, step: i64) -> Table:
        raise NotImplementedError

    def forced(self) -> i64:
        """A step that cannot cost the game, or NO_STEP."""
        raise NotImplementedError

    def allows(self, step: i64) -> bool:
        """Whether a step is legal, though `steps` may leave it out."""
        raise NotImplementedError

    def steps(self) -> list[int]:
        """If the position can be won, and no step is forced, then one of these wins."""
        raise NotImplementedError

    def is_hopeless(self, budget: Budget) -> bool:
        """Whether the position is seen to be lost without a search of the real game."""
        raise NotImplementedError

    def cost(self) -> i64:
        """A guess at how far off a win is, beside other tables with as many cards `left`."""
        raise NotImplementedError

    def adds_to(self, known: Table) -> bool:
        """Whether this table offers more than the equal ones met before, the last being `known`.

        A win uses only one card of `reach`, the first that it takes. So it does only if it brings a
        card within reach that was not so then.
        """
        self.tried = known.tried | known.reach
        return self.reach & ~self.tried != 0

    def settled(self) -> Table:
        """After every forced step."""
        table = self
        while (step := table.forced()) != NO_STEP:
            table = table.after(step)
        return table


def add_steps(steps: list[int], cards: i64, place: i64) -> None:
    while cards:
        steps.append(lowest(cards) + PLACE * place)
        cards &= cards - 1


def mixed(first: i64, second: i64) -> i64:
    """A hash of 31 bits. Sets of cards differ in so few bits that Python's own would collide."""
    return (first % 2_147_483_629 * 2_654_435_761 ^ second) % 2_147_483_587
