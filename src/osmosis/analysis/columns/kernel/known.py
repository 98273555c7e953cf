"""Canfield and Klondike as the player knows them, for the coach.

A card that has not been seen is `UNSEEN`. It may be turned up like any other, but then it fits
nowhere and takes nothing, so whatever can be done here can be done however the unseen cards lie.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.cardsets import (
    CARDS,
    EVERY_CARD,
    LAST_RANK,
    SUITS,
    children,
    lowest,
    next_home,
)
from osmosis.analysis.columns.kernel.klondike import spare
from osmosis.analysis.columns.kernel.wraps import all_children, all_parents
from osmosis.analysis.kernel.bits import only

if TYPE_CHECKING:
    from mypy_extensions import i64

UNSEEN: Final = CARDS
FACE_DOWN: Final = 64  # added to a card of a column

# Piles are numbered: the columns from 0, and then these.
RESERVE: Final = 7
TALON: Final = 8
HOME: Final = 9

NO_LIMIT: Final = -1  # redeals

_SINGLE: Final = [bytes([number]) for number in range(FACE_DOWN)]


class Step:
    """The move of a card, which lies `index` cards from the bottom of its pile. Never a draw."""

    def __init__(self, card: i64, source: i64, index: i64, target: i64) -> None:
        self.card = card
        self.source = source
        self.index = index
        self.target = target


class Known:
    """Each pile runs from its bottom. `talon` is the `waste` cards of the waste, then the stock."""

    def __init__(
        self,
        is_canfield: bool,
        draw: i64,
        columns: list[bytes],
        reserve: bytes,
        talon: bytes,
        waste: i64,
        home: i64,
        buried: i64,
        redeals: i64 = NO_LIMIT,
    ) -> None:
        self.is_canfield = is_canfield
        self.draw = draw
        self.columns = columns
        self.reserve = reserve
        self.talon = talon
        self.redeals = redeals
        # A pass that is in step with a new one, or at its end, reaches no other card.
        is_rewound = redeals == NO_LIMIT and not (waste % draw and waste < len(talon))
        self.waste: i64 = 0 if is_rewound else waste
        self.home = home
        self.buried = buried  # how many cards are face down, or in the reserve

    def key(self) -> bytes:
        return b"\xff".join([self.reserve, self.talon, _SINGLE[self.waste], *self.columns])

    def is_within_reach(self, index: i64) -> bool:
        """Whether drawing and redealing alone bring this card of the talon to the top.

        Under a limit a plan never spends a pass, so only drawing counts.
        """
        drawn, draw = index + 1, self.draw
        if drawn == len(self.talon) or (drawn % draw == 0 and self.redeals == NO_LIMIT):
            return True
        return drawn >= self.waste and (drawn - self.waste) % draw == 0

    def takes(self, column: bytes) -> i64:
        """The cards that fit on a column. Canfield's spaces take them from the waste alone."""
        if not len(column):
            return EVERY_CARD if self.is_canfield else LAST_RANK
        top = only(column[len(column) - 1]) & EVERY_CARD
        return all_children(top) if self.is_canfield else children(top)

    def spare(self) -> i64:
        """The cards that are of no more use in the columns, by the engine's own rule."""
        return ~all_parents(EVERY_CARD & ~self.home) if self.is_canfield else spare(self.home)

    def safe_step(self) -> Step | None:
        safe = next_home(self.home) & self.spare()
        if not safe:
            return None
        for source in range(len(self.columns) + 1):
            is_column = source < len(self.columns)
            pile = self.columns[source] if is_column else self.reserve
            top = len(pile) - 1
            if top >= 0 and safe & only(pile[top]):
                return Step(pile[top], source if is_column else RESERVE, top, HOME)
        for index in range(len(self.talon) if self.draw == 1 else 0):
            # Under a limit, drawing on to a card may cost those that it passes.
            is_free = self.redeals == NO_LIMIT or index + 1 == self.waste
            if is_free and safe & only(self.talon[index]):
                return Step(self.talon[index], TALON, index, HOME)
        return None

    def steps(self) -> list[Step]:
        """The moves worth making, those on the table first."""
        columns, ready = self.columns, next_home(self.home)
        moves = _Moves(self)
        if len(self.reserve):
            top = len(self.reserve) - 1
            moves.add(self.reserve[top], RESERVE, top, ready, False)
        for source in range(len(columns)):
            column = columns[source]
            top = len(column) - 1
            for index in range(len(column)):
                if column[index] >= FACE_DOWN:
                    continue
                digs = index > 0 and column[index - 1] >= FACE_DOWN
                if self.is_canfield:
                    lifts = index == 0 or index == top
                else:
                    # Part of a run moves only to send home the card under it.
                    lifts = index == 0 or digs or bool(ready & only(column[index - 1]))
                if index == top and ready & only(column[top]):
                    moves.found.append(Step(column[top], source, top, HOME))
                if lifts:
                    moves.add(column[index], source, index, 0, digs)
        for index in range(len(self.talon)):
            if self.is_within_reach(index):
                moves.add(self.talon[index], TALON, index, ready, True)
        back = 0 if self.is_canfield else self.home & ~(self.home >> SUITS) & ~self.spare()
        while back:
            moves.add(lowest(back), HOME, 0, 0, True)
            back &= back - 1
        return moves.found

    def after(self, step: Step) -> Known:
        columns, reserve, talon = self.columns.copy(), self.reserve, self.talon
        waste, home, buried = self.waste, self.home, self.buried
        run, index = _SINGLE[step.card], step.index
        if step.source == TALON:
            talon, waste = talon[:index] + talon[index + 1 :], index
        elif step.source == HOME:
            home ^= only(step.card)
        elif step.source == RESERVE:
            reserve, buried = reserve[:index], buried - 1
        else:
            column = columns[step.source]
            run, rest = column[index:], column[:index]
            if index and column[index - 1] >= FACE_DOWN:
                rest, buried = rest[:-1] + _SINGLE[column[index - 1] - FACE_DOWN], buried - 1
            elif not index and len(reserve):
                rest, reserve, buried = reserve[-1:], reserve[:-1], buried - 1
            columns[step.source] = rest
        if step.target == HOME:
            home |= only(step.card)
        else:
            columns[step.target] += run
        return Known(
            self.is_canfield, self.draw, columns, reserve, talon, waste, home, buried, self.redeals
        )

    def turned(self) -> Known | None:
        """Under a limit: after a draw or a redeal, or None if neither is left."""
        size: i64 = len(self.talon)
        waste, redeals = min(self.waste + self.draw, size), self.redeals
        if self.waste == size:
            if not (size and redeals):
                return None
            waste, redeals = 0, redeals - 1
        columns, talon, home = self.columns, self.talon, self.home
        return Known(False, self.draw, columns, b"", talon, waste, home, self.buried, redeals)


class _Moves:
    """Gathers the steps of one table."""

    def __init__(self, table: Known) -> None:
        self.table = table
        self.found: list[Step] = []
        self.fitting: i64 = 0
        for column in table.columns:
            self.fitting |= table.takes(column)

    def add(self, card: i64, source: i64, index: i64, ready: i64, may_fill_space: bool) -> None:
        table = self.table
        if ready & only(card):
            self.found.append(Step(card, source, index, HOME))
        if not self.fitting & only(card):
            return
        for target in range(len(table.columns)):
            column = table.columns[target]
            if target != source and table.takes(column) & only(card):
                if len(column) or may_fill_space:
                    self.found.append(Step(card, source, index, target))
                    if not table.is_canfield:
                        return  # twins take the same cards, and so do spaces
                if not len(column):
                    may_fill_space = False
