"""Osmosis and Peek have a coach and a solver."""

from osmosis.analysis.analyst import Analyst, Solver
from osmosis.analysis.osmosis.cause import cause
from osmosis.analysis.osmosis.coach import advise
from osmosis.analysis.osmosis.key_moves import key_moves
from osmosis.analysis.osmosis.losing_move import describe, judge
from osmosis.analysis.osmosis.solver import solve, verdict
from osmosis.engine.games.osmosis import VARIANTS, Osmosis


def _daily_name(rules: Osmosis) -> str:
    # Peek has its own, or its open reserves would spoil the day's Osmosis.
    name = f"{'peek ' * rules.peek}draw {rules.draw}{' strict' * rules.strict}"
    return f"{name} passes {rules.passes}" if rules.passes else name


ANALYST = Analyst(
    VARIANTS,
    advise,
    Solver(verdict, solve, judge, describe, _daily_name, cause, key_moves),
)
