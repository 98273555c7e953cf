"""Playing a game."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from osmosis.engine import shortcuts, suit_pick
from osmosis.engine.cards import card_name, parse_card
from osmosis.engine.errors import BadInput, IllegalMove
from osmosis.engine.game import Game
from osmosis.engine.language import tr
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.view import Pile
from osmosis.play import commands
from osmosis.play.commands import timed
from osmosis.play.document import GameDocument
from osmosis.play.learn import guidance
from osmosis.play.operations.table import GAME, Call, operation
from osmosis.play.practice import looking_back
from osmosis.play.replies import GameReply, game_reply, has_quick_play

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
    doc, why_not = timed(call.game(id, version), seconds), tr("This game cannot finish itself now")
    return _as_one_step(call, doc, lambda game: guidance.finish(doc.exercise, game), why_not)


@operation(GAME, "POST games/{id}/draw-on")
def draw_on(call: Call, id: str, version: int, seconds: float | None = None) -> GameReply:
    """Draws to the next playable card."""
    doc = timed(call.game(id, version), seconds)
    return _as_one_step(call, doc, shortcuts.draw_on, tr("There are no cards left to draw"))


@operation(GAME, "POST games/{id}/send-home")
def send_home(call: Call, id: str, version: int, seconds: float | None = None) -> GameReply:
    """Plays every card on show that is safe."""
    doc = timed(call.game(id, version), seconds)
    return _as_one_step(call, doc, shortcuts.send_home, tr("No card is safe to send home now"))


@operation(GAME)
def quick_play(call: Call, id: str, version: int, seconds: float | None = None) -> GameReply:
    """Plays the safe cards, and draws, up to the next choice."""
    doc = timed(call.game(id, version), seconds)
    if not has_quick_play(doc):
        raise IllegalMove(tr("This game has no Quick play"))
    line = shortcuts.quick_play(game := doc.game())
    why_not = tr("The next move is yours to choose")
    reply = _as_one_step(call, replace(doc, quick=True), lambda _: line, why_not)
    return replace(reply, frames=_frames(game, line))


@operation(GAME)
def draw_to(
    call: Call, id: str, version: int, card: str, seconds: float | None = None
) -> GameReply:
    """Draws until a card that has been seen is on top of the waste."""
    game = (doc := timed(call.game(id, version), seconds)).game()
    game.play_as_one(shortcuts.draw_to(game, parse_card(card)))
    return call.show(commands.changed(doc, game, call.now))


@operation(GAME)
def pick(call: Call, id: str, version: int, card: str, seconds: float | None = None) -> GameReply:
    """Starts the next row with a card, drawing to it first if need be."""
    doc, wanted = timed(call.game(id, version), seconds), parse_card(card)
    why_not = tr("The {card} cannot start a row now", card=card_name(wanted))
    return _as_one_step(call, doc, lambda game: suit_pick.pick(game, wanted), why_not)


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


def _frames(game: Game, line: list[Move]) -> tuple[tuple[Pile, ...], ...]:
    """The table after each card played and each run of draws, but for the last."""
    rules, position, frames = game.rule_set, game.position, []
    for move, following in pairwise(line):
        position = rules.after(position, move)
        if move not in STOCK_MOVES or following not in STOCK_MOVES:
            frames.append(rules.piles(position))
    return tuple(frames)
