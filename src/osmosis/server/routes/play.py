"""Playing a game: moves, undo and redo, shortcuts and the clock."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter

from osmosis.play import commands
from osmosis.play.document import GameDocument
from osmosis.play.practice import looking_back
from osmosis.play.replies import Answer
from osmosis.play.times import Now
from osmosis.server import bodies
from osmosis.server.context import Context, GameContext, RequestContext

router = APIRouter(prefix="/api/games/{id}")


@router.post("/moves")
async def play_moves(id: str, body: bodies.Moves, context: GameContext) -> Answer:
    """Play all of the moves or none, and answer once they are stored."""
    return await _change(context, id, body, partial(commands.play, moves=body.moves))


@router.get("")
async def read_game(
    id: str, context: GameContext, move: int | None = None, as_decided: bool = False
) -> Answer:
    """The game or, for a review to walk through, how it stood after a move."""
    saved = await context.load(id)
    if as_decided or move is not None:
        return context.show(looking_back(saved, as_decided, move))
    return context.reply(saved)


@router.post("/seek")
async def seek(id: str, body: bodies.Seek, context: GameContext) -> Answer:
    """Undo, redo or restart, until `to` moves are played."""
    return await _change(context, id, body, partial(commands.seek, to=body.to))


@router.post("/finish")
async def finish(id: str, body: bodies.Change, context: GameContext) -> Answer:
    """Win a game with nothing left to decide. The win is stored before a card flies."""
    return await _change(context, id, body, commands.finish)


@router.post("/draw-on")
async def draw_on(id: str, body: bodies.Change, context: GameContext) -> Answer:
    """Draw to the next playable card."""
    return await _change(context, id, body, commands.draw_on)


@router.post("/send-home")
async def send_home(id: str, body: bodies.Change, context: GameContext) -> Answer:
    """Play all that is safe."""
    return await _change(context, id, body, commands.send_home)


@router.post("/clock", status_code=204)
async def report_clock(id: str, body: bodies.Clock, context: Context) -> None:
    await context.edit(id, partial(commands.clock, seconds=body.seconds))


async def _change(
    context: RequestContext,
    game_id: str,
    body: bodies.Change,
    command: Callable[[GameDocument, commands.Change], GameDocument],
) -> Answer:
    stamp = Now(body.stamp.at, body.stamp.by) if body.stamp else None
    change = commands.Change(body.version, body.seconds, context.now, stamp)
    return context.reply(await context.edit(game_id, lambda saved: command(saved, change)))
