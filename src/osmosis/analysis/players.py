"""Ways of playing a deal out, for the levels and the odds."""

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
