"""Fair advice: no adviser is ever handed the true position or the deal number."""

from osmosis.analysis import osmosis_hints, side_hints
from osmosis.analysis.advice import Hint
from osmosis.engine.game import Game

_ADVISERS = {
    "osmosis": osmosis_hints.advise,
    "canfield": side_hints.advise,
    "klondike": side_hints.advise,
}


def hint(game: Game) -> Hint:
    """A move and the reason for it, from what the player has seen in this game and nothing else.

    The move is None when the game is won, or is seen to be stuck.
    """
    return _ADVISERS[game.rule_set.family](game.rule_set, game.view(), game.memory())
