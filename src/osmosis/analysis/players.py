"""Ways of playing a deal out, for the levels and the odds."""

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.coach import hint
from osmosis.analysis.solver import verdict_of
from osmosis.engine.game import Game
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules


def first_legal_wins(rules: Rules, position: Position) -> bool:
    """Whether it wins to play the first legal card every time: reserves top down, then waste."""
    while not position.is_won:
        for ahead in rules.drawing_on(position):
            if play := next(rules.plays(ahead), None):
                position = rules.after(ahead, play.move)
                break
        else:
            return False
    return True


def coach_wins(game: Game) -> bool:
    """Whether following hints wins the game. To save time, it stops once no play at all could."""
    rules = game.rule_set
    while move := hint(game).move:
        game.play(move)
        if move not in STOCK_MOVES and verdict_of(rules, game.position) is Verdict.UNWINNABLE:
            break
    return game.is_won
