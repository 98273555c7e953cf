"""A player that someone has written: a function from a view to a move."""

from collections import Counter
from collections.abc import Callable
from traceback import walk_tb
from typing import TypeAlias

from osmosis.engine.errors import BadInput, IllegalMove, PlayerError, quoted
from osmosis.engine.game import Game
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.record import MAX_MOVES
from osmosis.engine.view import PlayerView

Strategy: TypeAlias = Callable[[PlayerView], Move | None]  # None gives the game up.

# By a third visit the player has been round the stock once to see it, and once knowing it.
_SETTLED = 3
# A function that counts its passes, or plays at random, may well meet a position a few times.
_MOST_VISITS = 50


def strategy_wins(choose: Strategy, game: Game) -> bool:
    """Plays until the game is won or given up, or drawing on can bring nothing more."""
    visits: Counter[object] = Counter()
    while not game.is_won and game.legal_moves():
        visits[game.position] += 1
        if visits[game.position] == _SETTLED and _has_run_out(game):
            break
        if visits[game.position] > _MOST_VISITS or len(game.moves) >= MAX_MOVES:
            if game.is_stuck:
                break
            raise _error(
                game,
                f"goes round in circles, ending with {' '.join(game.moves[-6:])}. To give a game"
                " up, return None",
            )
        if (move := _chosen(choose, game)) is None:
            break
        try:
            game.play(move)
        except (BadInput, IllegalMove) as error:
            cause = f". {error}" if isinstance(error, IllegalMove) else ", which is not a move"
            legal = ", ".join(map(repr, game.legal_moves()))
            raise _error(game, f"chose {quoted(move)}{cause}. It could play {legal}") from None
    return game.is_won


def described(error: BaseException) -> str:
    """An error in someone's code, with the last line that ran in the first file of theirs."""
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("osmosis", "importlib")
    ]
    where = f" in {places[0][0]}, line {dict(places)[places[0][0]]}" if places else ""
    return f"{quoted(error, limit=200)}{where}"


def _has_run_out(game: Game) -> bool:
    """Whether the player is drawing, and a whole pass offers no play that gains anything."""
    rules = game.rule_set
    return game.moves[-1] in STOCK_MOVES and all(
        play.takes_back or rules.is_pointless(ahead, play)
        for ahead in rules.drawing_on(game.position)
        for play in rules.plays(ahead)
    )


def _chosen(choose: Strategy, game: Game) -> Move | None:
    view = game.view()
    try:
        return choose(view)
    except (Exception, SystemExit) as error:
        raise _error(game, f"raised {described(error)}") from error


def _error(game: Game, fault: str) -> PlayerError:
    return PlayerError(
        f"Deal {game.deal} of {game.rules}, move {len(game.moves) + 1}: the player {fault}"
    )
