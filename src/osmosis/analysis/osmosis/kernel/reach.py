"""Which cards can ever go home, in a game that cannot be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from osmosis.analysis.kernel.bits import only
from osmosis.analysis.osmosis.kernel.cardsets import CARDS, admitted
from osmosis.analysis.osmosis.kernel.layout import NO_LIMIT, ORDERS, Attempt, Layout
from osmosis.analysis.osmosis.kernel.search import GROUP, Budget, Search

if TYPE_CHECKING:
    from mypy_extensions import i64


def never_home(layout: Layout, positions: i64) -> list[int]:
    """The cards that no play brings home, in any order of the suits. Where the budget runs out, it
    leaves out all that are in doubt. It plays plain draw three, which reaches all that strict does.
    """
    never, budget = list(range(CARDS)), Budget(positions)
    for order in ORDERS[layout.started]:
        attempt = Attempt(layout, order, CARDS, budget)
        ever_home = _ever_home(attempt)
        never = [card for card in never if not ever_home >> order[card] & 1]
    return never


def _ever_home(attempt: Attempt) -> i64:
    if attempt.layout.redeals != NO_LIMIT:
        return attempt.after_every_pass()
    survey = _Survey(attempt.search)
    survey.visit(attempt.home, attempt.search.talon, attempt.layout.waste)
    return survey.ever_home


class _Survey:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.ever_home: i64 = 0
        self.met: set[int] = set()

    def visit(self, home: i64, talon: bytes, waste: i64) -> None:
        search = self.search
        home = search.after_free_plays(home)
        self.ever_home |= home
        if (key := home | waste << CARDS) in self.met:
            return
        self.met.add(key)
        at_most = search.within_reach(home, talon, waste)
        search.budget.left -= 1
        if search.budget.left < 0:
            self.ever_home |= at_most
        place: i64 = len(talon)
        while place >= max(waste, 1) and at_most & ~self.ever_home:
            card: i64 = talon[place - 1]
            comes_up = place == len(talon) or (place - waste) % GROUP == 0
            if comes_up and admitted(home) >> card & 1:
                self.visit(home | only(card), talon[: place - 1] + talon[place:], place - 1)
            place -= 1
        if waste and at_most & ~self.ever_home:
            self.visit(home, talon, 0)
