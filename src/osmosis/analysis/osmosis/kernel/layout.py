"""A position in numbers, and its verdict over every order that the suits may yet start in."""

from __future__ import annotations

from itertools import permutations
from typing import TYPE_CHECKING, Final

from osmosis.analysis.kernel.bits import count, only, set_of
from osmosis.analysis.osmosis.kernel.cardsets import CARDS, EVERY_CARD, RANKS, SEED, admitted
from osmosis.analysis.osmosis.kernel.search import GROUP, LOST, OPEN, PILE, WON, Budget, Search

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_LIMIT: Final = -1  # redeals

_FIRST_TURN: Final = 64  # positions


def _orders(started: int) -> list[bytes]:
    """Tables for `bytes.translate` that move the suits with no row yet to their rows."""
    return [
        bytes(row * RANKS + rank for row in rows for rank in range(RANKS)).ljust(256, b"\0")
        for rows in permutations(range(4))
        if rows[:started] == tuple(range(started))
    ]


ORDERS: Final = {started: _orders(started) for started in (1, 2, 3, 4)}


class Layout:
    """Cards are numbered as in `cardsets`, and the rest is as `search` describes it."""

    def __init__(
        self,
        reserves: bytes,
        talon: bytes,
        waste: i64,
        hand: i64,
        started: int,
        draw: i64,
        strict: bool,
        redeals: i64 = NO_LIMIT,
    ) -> None:
        # On any other layout the search would not fail, but give wrong verdicts.
        if len(reserves) != 4 * PILE or draw not in (1, GROUP) or started not in ORDERS:
            raise ValueError("The kernel takes four reserves of up to four, and draws of 1 or 3")
        if redeals != NO_LIMIT and draw != 1:
            raise ValueError("The kernel takes a limit on passes only in draw one")
        self.reserves = reserves
        self.talon = talon
        self.waste = waste
        self.hand = hand
        self.started = started  # rows
        self.draw = draw
        self.strict = strict
        self.redeals = redeals

    def with_cards(self, reserves: bytes, talon: bytes) -> Layout:
        return Layout(
            reserves,
            talon,
            self.waste,
            self.hand,
            self.started,
            self.draw,
            self.strict,
            self.redeals,
        )


class Attempt:
    """A layout played with the suits in one order."""

    def __init__(self, layout: Layout, order: bytes, goal: i64, budget: Budget) -> None:
        self.layout = layout
        self.order = order
        self.talon = layout.talon.translate(order)
        reserves, in_talon = layout.reserves.translate(order), set_of(self.talon)
        self.home = EVERY_CARD & ~in_talon & ~set_of(reserves) | only(SEED)
        # Drawing one with no limit, every card of the talon is within reach at any time.
        is_loose = layout.draw == 1 and layout.redeals == NO_LIMIT
        loose, grouped = (in_talon, b"") if is_loose else (0, self.talon)
        self.search = Search(reserves, loose, grouped, layout.strict, goal, budget)

    def outcome(self) -> i64:
        layout, search = self.layout, self.search
        if layout.redeals != NO_LIMIT:
            return WON if count(self.after_every_pass()) >= search.goal else LOST
        return search.outcome(self.home, search.talon, layout.waste, layout.hand)

    def after_every_pass(self) -> i64:
        """The most cards that can come home under a limit on passes, which needs no search.

        A card at home only opens slots, and one that leaves the talon only uncovers another and
        spares a draw. So a player who plays all that fits before each draw has, at every point of
        every pass, all the cards home that any other player has there.
        """
        talon, redeals = self.talon, self.layout.redeals
        home, drawn = self.search.after_free_plays(self.home), self.layout.waste
        top = drawn
        while True:
            if top and admitted(home) >> talon[top - 1] & 1:
                if not home >> talon[top - 1] & 1:
                    home = self.search.after_free_plays(home | only(talon[top - 1]))
                top -= 1
            elif drawn < len(talon):
                drawn += 1
                top = drawn
            elif redeals:
                redeals -= 1
                top = drawn = 0
            else:
                return home


class Finding:
    def __init__(self, outcome: i64, winner: Attempt | None, positions: i64) -> None:
        self.outcome = outcome
        self.winner = winner
        self.positions = positions


def decide(layout: Layout, limit: i64) -> Finding:
    """Look at no more than `limit` positions for a win.

    The orders take turns of growing length, so that a hard loss does not hide an easy win.
    """
    budget = Budget(0)
    attempts = [Attempt(layout, order, CARDS, budget) for order in ORDERS[layout.started]]
    spent: i64 = 0
    turn: i64 = _FIRST_TURN
    while True:
        undecided: list[Attempt] = []
        for attempt in attempts:
            allowed = budget.left = min(turn, limit - spent)
            outcome = attempt.outcome()
            spent += allowed - budget.left
            if outcome == WON:
                return Finding(WON, attempt, spent)
            if outcome == OPEN:
                undecided.append(attempt)
        if not undecided or spent == limit:
            return Finding(OPEN if undecided else LOST, None, spent)
        attempts = undecided
        turn *= 2
