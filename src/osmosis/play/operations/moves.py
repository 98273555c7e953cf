"""Playing a game."""

from collections.abc import Callable

from osmosis.engine import shortcuts
from osmosis.engine.errors import BadInput, IllegalMove
from osmosis.engine.game import Game
from osmosis.engine.moves import Move
from osmosis.play import commands
from osmosis.play.commands import timed
from osmosis.play.document import GameDocument
from osmosis.play.learn import guidance
from osmosis.play.operations.table import GAME, Call, operation
from osmosis.play.practice import looking_back
from osmosis.play.replies import GameReply, game_reply

_MOST_MOVES = 1000


@operation(GAME, "GET games/{id}")
def game(call: Call, id: str, move: int | None = None, as_decided: bool = False) -> GameReply:
    """The game or, for a review to walk through, how it stood after a move."""
    doc = call.game(id)
    is_past = as_decided or move is not None
    return game_reply(looking_back(doc, as_decided, move) if is_past else doc)


@operation(GAME, "POST games/{id}/moves")
def moves(
    call: Call, id: str, version: int, moves: list[str], seconds: float | None = None
) -> GameReply:
    """Plays all of the moves, or none."""
    if not 1 <= len(moves) <= _MOST_MOVES:
        raise BadInput(f"'moves' must hold from 1 to {_MOST_MOVES:,} moves")
    return call.show(commands.play(timed(call.game(id, version), seconds), moves, call.now))


@operation(GAME, "POST games/{id}/seek")
def seek(call: Call, id: str, version: int, to: int, seconds: float | None = None) -> GameReply:
    """Undo, redo or restart, until `to` moves are played."""
    return call.show(commands.seek(timed(call.game(id, version), seconds), to, call.now))


@operation(GAME, "POST games/{id}/finish")
def finish(call: Call, id: str, version: int, seconds: float | None = None) -> GameReply:
    """Wins a game that has nothing left to decide."""
    doc, why_not = timed(call.game(id, version), seconds), "This game cannot finish itself now"
    return _as_one_step(call, doc, lambda game: guidance.finish(doc.exercise, game), why_not)


@operation(GAME, "POST games/{id}/draw-on")
def draw_on(call: Call, id: str, version: int, seconds: float | None = None) -> GameReply:
    """Draws to the next playable card."""
    doc = timed(call.game(id, version), seconds)
    return _as_one_step(call, doc, shortcuts.draw_on, "There are no cards left to draw")


@operation(GAME, "POST games/{id}/send-home")
def send_home(call: Call, id: str, version: int, seconds: float | None = None) -> GameReply:
    """Plays every card on show that is safe."""
    doc = timed(call.game(id, version), seconds)
    return _as_one_step(call, doc, shortcuts.send_home, "No card is safe to send home now")


@operation(GAME, "POST games/{id}/clock")
def clock(call: Call, id: str, seconds: float) -> None:
    """Notes the playing time."""
    call.save(timed(call.game(id), seconds))


def _as_one_step(
    call: Call, doc: GameDocument, shortcut: Callable[[Game], list[Move]], why_not: str
) -> GameReply:
    if not (line := shortcut(game := doc.game())):
        raise IllegalMove(why_not)
    game.play_as_one(line)
    return call.show(commands.changed(doc, game, call.now))
