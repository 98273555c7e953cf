"""Records, and uncounted games: a deal played again, or a game opened from its record."""

from fastapi import APIRouter

from osmosis.engine.record import write_record
from osmosis.play.practice import from_record, looking_back, play_again
from osmosis.play.replies import Answer, RecordReply
from osmosis.server import bodies, limits
from osmosis.server.context import Context, GameContext

router = APIRouter(prefix="/api")


@router.post("/games/{id}/replay")
async def replay(
    id: str, context: GameContext, move: int | None = None, as_decided: bool = False
) -> Answer:
    """A practice game of the same deal, from its start or from after a move."""
    saved = await context.load(id)
    context.spend(limits.NEW_GAMES)
    return context.reply(await context.add(play_again(saved, as_decided, move, context.now.at)))


@router.get("/games/{id}/record")
async def copy_record(id: str, context: Context, as_decided: bool = False) -> RecordReply:
    return RecordReply(write_record(looking_back(await context.load(id), as_decided).game()))


@router.post("/records")
async def open_record(body: bodies.Record, context: GameContext) -> Answer:
    await context.admit()
    context.spend(limits.NEW_GAMES)
    saved = await context.pool.advice.run(from_record, body.record, context.now.at)
    return context.reply(await context.add(saved))
