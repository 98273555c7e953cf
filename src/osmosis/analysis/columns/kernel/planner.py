"""The best plan that can be carried out with the cards seen so far.

The search goes breadth first, and sends safe cards home after each step. Of the tables that it
meets, it aims for the one with the best *gain*, then the greatest worth, then the shortest way.

Planning afresh after every move never circles. A win, a buried card freed and a stock card played
cannot be undone, so there are only so many. Between two of them, the search stops only from one
depth to the next. One step along, it meets no more tables on its way than it did before, so it
comes to its aim again, a step sooner. It then keeps that aim, or finds a better one. An aim that is
only more cards home is the one with most, so each that is reached leaves fewer to aim for.

Under a limit on passes, an empty plan means to draw. That cannot be undone either.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.cardsets import EVERY_CARD
from osmosis.analysis.columns.kernel.evaluator import Evaluator
from osmosis.analysis.columns.kernel.known import NO_LIMIT, Known, Step
from osmosis.analysis.kernel.bits import count

if TYPE_CHECKING:
    from mypy_extensions import i64

# Gains, from the least.
_NOTHING: Final = 0
_MORE_HOME: Final = 1
_STOCK_CARD: Final = 2
_BURIED_CARD: Final = 3
_WIN: Final = 4

_NEVER: Final = 1 << 30


class _Node:
    def __init__(self, table: Known, parent: _Node | None, step: Step | None, depth: i64) -> None:
        self.table = table
        self.parent = parent
        self.step = step
        self.depth = depth
        self.digs_at: i64 = _NEVER  # the depth at which the way here first frees a buried card


def plan(start: Known, evaluator: Evaluator, tables: i64) -> list[Step]:
    """From a table with no safe step. It goes no deeper once it has met more than `tables`."""
    best = _Node(start, None, None, 0)
    best_gain: i64 = _NOTHING
    best_worth: i64 = 0
    latest, met = [best], {start.key(): best}
    while latest and len(met) <= tables and best_gain != _WIN:
        latest = _deeper(start, latest, met)
        for node in latest:
            gain = _gain(start, node.table)
            if gain == _NOTHING or gain < best_gain:
                continue
            worth = count(node.table.home) if gain == _MORE_HOME else evaluator.worth(node.table)
            if start.redeals != NO_LIMIT and not _is_worth_a_gain(start, gain, worth):
                continue
            if gain > best_gain or worth > best_worth:
                best, best_gain, best_worth = node, gain, worth
    return _way_to(best)


def _is_worth_a_gain(start: Known, gain: i64, worth: i64) -> bool:
    """Under a limit on passes. While a draw is left, a card that could go home may yet take one
    from the stock. After that, no card comes back from home unless it should pay."""
    if start.turned() is not None:
        return gain != _MORE_HOME
    return gain == _MORE_HOME or worth >= 1000 * count(start.home)


def _deeper(start: Known, nodes: list[_Node], met: dict[bytes, _Node]) -> list[_Node]:
    found: list[_Node] = []
    for parent in nodes:
        depth = parent.depth + 1
        for step in parent.table.steps():
            table = parent.table.after(step)
            while safe := table.safe_step():
                table = table.after(safe)
            digs_at = min(parent.digs_at, depth if table.buried < start.buried else _NEVER)
            key = table.key()
            node = met.get(key)
            if node is None:
                node = met[key] = _Node(table, parent, step, depth)
                node.digs_at = digs_at
                found.append(node)
            elif node.depth == depth and digs_at < node.digs_at:
                # See a new card first, and leave the other moves until it is known.
                node.parent, node.step, node.digs_at = parent, step, digs_at
    return found


def _gain(start: Known, table: Known) -> i64:
    if table.home == EVERY_CARD:
        return _WIN
    if table.buried < start.buried:
        return _BURIED_CARD
    if len(table.talon) < len(start.talon):
        return _STOCK_CARD
    return _MORE_HOME if count(table.home) > count(start.home) else _NOTHING


def _way_to(node: _Node) -> list[Step]:
    """The safe steps included."""
    if node.parent is None or node.step is None:
        return []
    steps = [*_way_to(node.parent), node.step]
    table = node.parent.table.after(node.step)
    while safe := table.safe_step():
        steps.append(safe)
        table = table.after(safe)
    return steps
