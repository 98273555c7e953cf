"""Osmosis Solitaire. The names below are the public library; see docs/library.md."""

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.chances import chances
from osmosis.analysis.coach import hint
from osmosis.analysis.odds import odds
from osmosis.analysis.review import review
from osmosis.analysis.solver import solve
from osmosis.engine.errors import BadInput, IllegalMove, OsmosisError, PlayerError
from osmosis.engine.game import Game
from osmosis.engine.record import read_record
from osmosis.engine.view import PlayerView

__all__ = [
    "BadInput",
    "Game",
    "IllegalMove",
    "OsmosisError",
    "PlayerError",
    "PlayerView",
    "Verdict",
    "chances",
    "hint",
    "odds",
    "read_record",
    "review",
    "solve",
]
