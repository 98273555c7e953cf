"""Uncounted games: a deal played again, or a game opened from its record."""

from fastapi import APIRouter

from osmosis.engine.record import read_record, write_record
from osmosis.server import bodies, limits
from osmosis.server.replies import GameReply
from osmosis.server.visit import AtTable, Visitor
from osmosis.store import games
from osmosis.store.saved import Saved, redealt

router = APIRouter(prefix="/api")


@router.post("/games/{id}/replay")
async def replay(id: str, visit: AtTable) -> GameReply:
    saved = await visit.load(id)
    visit.spend(limits.NEW_GAMES)
    return visit.reply(
        await visit.store.write(games.start, saved.for_practice(redealt(saved.game)))
    )


@router.get("/games/{id}/record")
async def copy_record(id: str, visit: Visitor) -> bodies.Record:
    return bodies.Record(record=write_record((await visit.load(id)).game))


@router.post("/records")
async def open_record(body: bodies.Record, visit: AtTable) -> GameReply:
    await visit.admit()
    visit.spend(limits.NEW_GAMES)
    game = await visit.pool.advice.run(read_record, body.record)
    return visit.reply(await visit.store.write(games.start, Saved(visit.player, game, "practice")))
