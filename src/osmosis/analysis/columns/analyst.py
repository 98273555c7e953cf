"""Canfield and Klondike have one coach and one solver."""

from osmosis.analysis.analyst import Analyst, Solver
from osmosis.analysis.columns.cause import cause
from osmosis.analysis.columns.coach import advise
from osmosis.analysis.columns.describe import describe
from osmosis.analysis.columns.losing_move import judge
from osmosis.analysis.columns.solver import budget_of, solve, verdict
from osmosis.analysis.columns.winnable import winnable_deals
from osmosis.engine.games import canfield, klondike

ANALYST = Analyst(
    (*canfield.VARIANTS, *klondike.VARIANTS),
    advise,
    Solver(
        verdict,
        solve,
        judge,
        describe,
        daily_name=lambda rules: rules.id,
        cause=cause,
        budget=budget_of,
        listed_deals=winnable_deals,
    ),
)
