"""Playing by the control by the stock alone, for tests and benchmarks."""

from osmosis import Game
from osmosis.engine import shortcuts
from osmosis.engine.moves import Move
from osmosis.engine.suit_pick import pick, suit_options


def moves_of_the_control(game: Game) -> list[Move]:
    shortcut = shortcuts.next_shortcut(game)
    return [] if shortcut in (None, "pick") else getattr(shortcuts, str(shortcut))(game)


def press_to_the_end(game: Game) -> int:
    """Plays Osmosis in draw one, picking the suit with the fewest buried cards. Counts presses."""
    presses = 0
    while shortcuts.next_shortcut(game):
        if offered := [option for option in suit_options(game) if option.is_offered]:
            game.play_as_one(pick(game, min(offered, key=lambda option: len(option.buried)).card))
        else:
            game.play_as_one(moves_of_the_control(game))
        presses += 1
    return presses
