"""Playing one game: moves, undo and redo, shortcuts, the clock, and what help costs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from osmosis.engine import shortcuts
from osmosis.engine.cards import PACK
from osmosis.engine.errors import IllegalMove, OsmosisError
from osmosis.engine.game import Game
from osmosis.engine.moves import Move
from osmosis.engine.record import MAX_MOVES
from osmosis.play.document import GameDocument
from osmosis.play.errors import StaleVersion
from osmosis.play.learn import guidance
from osmosis.play.results import counted
from osmosis.play.times import Now, stamped


class Change(NamedTuple):
    """What every change to the table comes with."""

    version: int  # that it was made for
    seconds: float | None  # on the page's clock
    now: Now
    # The page's own. A change that both the server and the device make is then the same change.
    stamp: Now | None = None


def play(doc: GameDocument, change: Change, moves: Sequence[Move]) -> GameDocument:
    game = _game_for(doc, change)
    check_length(len(game.moves) + len(moves))
    for move in moves:
        game.play(move)
    return _changed(doc, game, change)


def seek(doc: GameDocument, change: Change, to: int) -> GameDocument:
    """Undo, redo or restart, until `to` moves are played."""
    game = _game_for(doc, change)
    game.go_to(to)
    return _changed(replace(doc, undos=doc.undos + (to < doc.progress.played)), game, change)


def finish(doc: GameDocument, change: Change) -> GameDocument:
    game = _game_for(doc, change)
    _take_shortcut(game, guidance.finish(doc.exercise, game), "This game cannot finish itself now")
    return _changed(doc, game, change)


def draw_on(doc: GameDocument, change: Change) -> GameDocument:
    game = _game_for(doc, change)
    _take_shortcut(game, shortcuts.draw_on(game), "There are no cards left to draw")
    return _changed(doc, game, change)


def send_home(doc: GameDocument, change: Change) -> GameDocument:
    game = _game_for(doc, change)
    _take_shortcut(game, shortcuts.send_home(game), "No card is safe to send home now")
    return _changed(doc, game, change)


def clock(doc: GameDocument, seconds: float) -> GameDocument:
    """Note the page's playing time. A late or repeated report never turns it back."""
    return replace(doc, seconds=max(doc.seconds, int(seconds)))


def note_help(doc: GameDocument) -> GameDocument:
    return replace(doc, helped=doc.helped or doc.home < len(PACK))


def note_hint(doc: GameDocument) -> GameDocument:
    return replace(note_help(doc), hints=doc.hints + 1)


def check_version(doc: GameDocument, version: int | None) -> None:
    """This keeps a retried request, or a second tab, from playing a move twice or from being
    advised on a position that it does not show."""
    if version not in (None, doc.version):
        raise StaleVersion("This game has moved on since, perhaps in another tab")


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise OsmosisError(
            f"A game can hold {MAX_MOVES:,} moves, and no more: undo, restart or deal a new one"
        )


def _game_for(doc: GameDocument, change: Change) -> Game:
    check_version(doc, change.version)
    return doc.game()


def _take_shortcut(game: Game, moves: list[Move], why_not: str) -> None:
    if not moves:
        raise IllegalMove(why_not)
    check_length(len(game.moves) + len(moves))
    game.play_as_one(moves)


def _changed(doc: GameDocument, game: Game, change: Change) -> GameDocument:
    is_best_yet = doc.home > max(doc.furthest.home, game.position.cards_home)
    changed = replace(
        clock(doc, change.seconds or 0).with_game(game),
        furthest=doc.reach if is_best_yet else doc.furthest,
        stamps=stamped(doc.stamps, change.stamp or change.now),
        version=doc.version + 1,
        touched_at=change.now.at,
    )
    return counted(changed, change.now.at)
