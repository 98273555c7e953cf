"""Playing a game: moves, undo and redo, shortcuts and the clock."""

from collections.abc import Callable

from fastapi import APIRouter

from osmosis.engine import shortcuts
from osmosis.engine.errors import IllegalMove
from osmosis.engine.moves import Move
from osmosis.server import bodies
from osmosis.server.replies import GameReply
from osmosis.server.visit import AtTable, Visit, Visitor
from osmosis.store.errors import StaleVersion
from osmosis.store.saved import Saved, check_length

router = APIRouter(prefix="/api/games/{id}")


@router.post("/moves")
async def play_moves(id: str, body: bodies.Moves, visit: AtTable) -> GameReply:
    """Play all of the moves or none, and answer once they are stored."""
    return await _change(visit, id, body, lambda saved: _play(saved, body.moves))


@router.get("")
async def read_game(id: str, visit: AtTable) -> GameReply:
    return visit.reply(await visit.load(id))


@router.post("/seek")
async def seek(id: str, body: bodies.Seek, visit: AtTable) -> GameReply:
    """Undo, redo or restart, until `to` moves are played."""

    def go(saved: Saved) -> None:
        saved.undos += body.to < len(saved.game.moves)
        saved.game.go_to(body.to)

    return await _change(visit, id, body, go)


@router.post("/finish")
async def finish(id: str, body: bodies.Change, visit: AtTable) -> GameReply:
    """Win a game with nothing left to decide. The win is stored before a card flies."""
    why_not = "This game cannot finish itself now"
    return await _change(visit, id, body, lambda s: _play(s, shortcuts.finish(s.game), why_not))


@router.post("/draw-on")
async def draw_on(id: str, body: bodies.Change, visit: AtTable) -> GameReply:
    """Draw to the next playable card."""
    why_not = "Drawing on needs a game of draw one with cards left to draw"
    return await _change(visit, id, body, lambda s: _play(s, shortcuts.draw_on(s.game), why_not))


@router.post("/clock", status_code=204)
async def report_clock(id: str, body: bodies.Clock, visit: Visitor) -> None:
    await visit.edit(id, lambda saved: saved.clock(body.seconds))


async def _change(
    visit: Visit, game_id: str, body: bodies.Change, act: Callable[[Saved], None]
) -> GameReply:
    def change(saved: Saved) -> None:
        # This is what keeps a retried request, or a second tab, from playing a move twice.
        if body.version != saved.version:
            raise StaleVersion("This game has moved on since, perhaps in another tab")
        act(saved)
        saved.version += 1
        saved.clock(body.seconds or 0)

    return visit.reply(await visit.edit(game_id, change))


def _play(saved: Saved, moves: list[Move], why_not: str = "") -> None:
    if not moves:
        raise IllegalMove(why_not)
    check_length(len(saved.game.moves) + len(moves))
    for move in moves:
        saved.game.play(move)
