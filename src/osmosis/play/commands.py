"""Changes to one game: moves, undo and redo, the timer, and what help costs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from osmosis.engine.cards import PACK
from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.engine.game import Game
from osmosis.engine.language import trn
from osmosis.engine.moves import Move
from osmosis.engine.record import MAX_MOVES
from osmosis.play.document import GameDocument, Reach, Result
from osmosis.play.learn.answers import win_after_the_answer
from osmosis.play.learn.rating import is_missed, with_miss_dated
from osmosis.play.results import after_move
from osmosis.play.stamps import Revision, latest

_MOST_SECONDS = 10_000_000


class Now(NamedTuple):
    at: int
    writer: str  # unique to one load of the page, or one server process


def play(doc: GameDocument, moves: Sequence[Move], now: Now) -> GameDocument:
    game = doc.game()
    check_length(len(game.moves) + len(moves))
    for move in moves:
        game.play(move)
    return changed(doc, game, now)


def seek(doc: GameDocument, to: int, now: Now) -> GameDocument:
    game = doc.game()
    game.go_to(to)
    is_undo = to < doc.progress.played
    if doc.exercise:  # only taking a card back after a wrong answer counts as an undo
        is_undo = game.position.cards_home < doc.home and is_missed(doc)
    return changed(replace(doc, undos=doc.undos + is_undo), game, now)


def changed(doc: GameDocument, game: Game, now: Now) -> GameDocument:
    """The document of `game`, which was taken from `doc` and then played."""
    check_length(len(game.moves))
    is_best_yet = doc.home > max(doc.furthest.home, game.position.cards_home)
    revision = Revision(latest(doc.stamps).number + 1, now.writer)
    after = replace(
        with_miss_dated(doc).with_game(game),
        furthest=doc.reach if is_best_yet else doc.furthest,
        stamps={**doc.stamps, revision.writer: revision.number},
        revision=revision,
        version=doc.version + 1,
        touched_at=max(doc.touched_at, now.at),
    )
    if not doc.result and (win := win_after_the_answer(doc.exercise, game)):
        # The result holds the rest of the win, so the table can stay as the explanation needs it.
        result = Result(now.at, Reach(len(PACK), win), doc.seconds, doc.helped, doc.undos)
        return replace(after, result=result)
    return after_move(after, now.at)


def timed(doc: GameDocument, seconds: float | None) -> GameDocument:
    """Notes the playing time. A late or repeated report never turns it back."""
    if not 0 <= (seconds or 0) <= _MOST_SECONDS:
        raise BadInput(f"'seconds' is not right: it must be from 0 to {_MOST_SECONDS:,}")
    return replace(doc, seconds=max(doc.seconds, int(seconds or 0)))


def note_help(doc: GameDocument) -> GameDocument:
    return replace(doc, helped=doc.helped or doc.home < len(PACK))


def note_hint(doc: GameDocument) -> GameDocument:
    return replace(note_help(doc), hints=doc.hints + 1)


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise OsmosisError(
            trn(
                "A game can hold {n} move, and no more: undo, restart or deal a new one",
                "A game can hold {n} moves, and no more: undo, restart or deal a new one",
                MAX_MOVES,
            )
        )
