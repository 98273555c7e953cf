"""Fair advice: no analyst is ever handed the true position or the deal number for it."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.analysts import analyst_for
from osmosis.analysis.effort import EFFORT, Effort
from osmosis.engine.game import Game, require_game


def hint(game: Game, effort: Effort = EFFORT) -> Hint:
    """A move and the reason for it, from what the player has seen in this game and nothing else.

    The move is None when the game is won, or is seen to be stuck.
    """
    require_game(game)
    return analyst_for(game.rule_set).advise(game.rule_set, game.view(), game.memory(), effort)
