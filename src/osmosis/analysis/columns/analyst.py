"""Canfield and Klondike have a coach, and no solver."""

from osmosis.analysis.analyst import Analyst
from osmosis.analysis.columns.coach import advise
from osmosis.engine.games import canfield, klondike

ANALYST = Analyst((*canfield.VARIANTS, *klondike.VARIANTS), advise)
