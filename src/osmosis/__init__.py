"""Osmosis Solitaire. The names below are the public library; see docs/library.md."""

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.coach import hint
from osmosis.analysis.solver import solve
from osmosis.engine.errors import BadInput, IllegalMove, OsmosisError
from osmosis.engine.game import Game

__all__ = ["BadInput", "Game", "IllegalMove", "OsmosisError", "Verdict", "hint", "solve"]
