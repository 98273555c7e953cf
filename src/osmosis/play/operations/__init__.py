"""Everything that the page or a program can ask about games. Each operation is one function.

The browser's worker, /api/run, the documented routes and the page's types all come from this table.
"""

from osmosis.play.operations import advice, deals, figures, learn, moves, positions, transfer
from osmosis.play.operations.table import OPERATIONS

__all__ = ["OPERATIONS", "advice", "deals", "figures", "learn", "moves", "positions", "transfer"]
