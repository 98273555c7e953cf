"""The search for a win.

It remembers every table that it meets, and goes on from each once. If it runs out of tables, the
position is lost. The order matters only for how soon a win is found. A depth-first search can spend
its whole budget under one early mistake. This one sorts the waiting tables into stages, by how many
cards are `left`, and sweeps from the first stage to the last again and again, taking the most
promising table of each. So every sweep reconsiders the opening as well as the ending.
"""

from __future__ import annotations

import gc
from heapq import heappop, heappush
from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.budget import Budget
from osmosis.analysis.columns.kernel.cardsets import EVERY_CARD
from osmosis.analysis.columns.kernel.table import NO_STEP, PLACE, Table
from osmosis.analysis.kernel.bits import count

if TYPE_CHECKING:
    from mypy_extensions import i64

LOST: Final = 0
WON: Final = 1
OPEN: Final = 2  # the budget ran out

MOST_POSITIONS: Final = 1_300_000  # whatever the budget, so that memory stays under 512 MB


class Finding:
    def __init__(self, outcome: i64, line: list[int], positions: i64) -> None:
        self.outcome = outcome
        self.line = line  # the steps of a win
        self.positions = positions


class _Stage:
    """Waiting tables. The cheapest goes first and, of those, the newest."""

    def __init__(self) -> None:
        self.costs: list[int] = []  # a heap
        self.tables: dict[int, list[Table]] = {}

    def add(self, table: Table) -> None:
        cost = int(table.cost())
        alike = self.tables.get(cost)
        if alike is None:
            self.tables[cost] = [table]
            heappush(self.costs, cost)
        else:
            alike.append(table)

    def take(self) -> Table:
        alike = self.tables[self.costs[0]]
        if len(alike) == 1:
            del self.tables[heappop(self.costs)]
        return alike.pop()


def decide(start: Table, limit: i64) -> Finding:
    """Look at no more than `limit` positions for a win."""
    budget = Budget(min(limit, MOST_POSITIONS))
    if not gc.isenabled():
        return _search(start, budget)
    gc.disable()  # tables make no cycles, and looking for some takes a quarter of a long search
    try:
        return _search(start, budget)
    finally:
        gc.enable()


def _search(start: Table, budget: Budget) -> Finding:
    first = start.settled()
    if first.home == EVERY_CARD:
        return Finding(WON, _line(start, first), 0)
    stages = [_Stage() for _ in range(count(first.left) + 1)]
    stages[-1].add(first)
    met = {first: first}
    waiting: i64 = 1
    index: i64 = 0
    while waiting:
        index = (index or len(stages)) - 1
        if not stages[index].costs:
            continue
        table = stages[index].take()
        waiting -= 1
        if table.is_hopeless(budget):
            continue
        for step in table.steps():
            if table.tried >> step % PLACE & 1:
                continue
            after = table.after(step).settled()
            if not _is_new(after, met):
                continue
            if not budget.spend():
                return Finding(OPEN, [], budget.spent)
            after.origin, after.step = table, step
            if after.home == EVERY_CARD:
                return Finding(WON, _line(start, after), budget.spent)
            stages[count(after.left)].add(after)
            waiting += 1
    return Finding(LOST, [], budget.spent)


def _is_new(table: Table, met: dict[Table, Table]) -> bool:
    known = met.setdefault(table, table)
    if known is not table:
        if not table.adds_to(known):
            return False
        met[table] = table
    return True


def _line(table: Table, won: Table) -> list[int]:
    """The steps that the search chose, with the forced ones between them."""
    chosen: list[int] = []
    while won.origin is not None:
        chosen.append(won.step)
        won = won.origin
    line: list[int] = []
    while table.home != EVERY_CARD:
        step = table.forced()
        line.append(chosen.pop() if step == NO_STEP else step)
        table = table.after(line[-1])
    return line
