"""Exporting, importing and deleting all of a player's games."""

import asyncio

from fastapi import APIRouter, HTTPException, Request, Response
from typing_extensions import TypedDict

from osmosis.server import limits
from osmosis.server.archive import read_archive, write_archive
from osmosis.server.pool import busy
from osmosis.server.visit import Visit, Visitor
from osmosis.store import players, transfer

router = APIRouter(prefix="/api")

_BATCH = 50  # games in one transaction, which moves may have to wait for
_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


class Imported(TypedDict):
    added: int
    known: int


@router.get("/export")
async def export_games(visit: Visitor) -> Response:
    visit.spend(limits.TRANSFERS)
    rows = await visit.store.read(transfer.counted_games, visit.player)
    return Response(
        await asyncio.to_thread(write_archive, rows),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="osmosis-export.json"'},
    )


@router.post("/import", openapi_extra=_ANY_JSON)
async def import_games(request: Request, visit: Visitor) -> Imported:
    """Add the games of an export. Doing so again changes nothing, and finishes a broken import."""
    await visit.admit()
    visit.spend(limits.TRANSFERS)
    if visit.services.imports.locked():
        raise busy()
    async with visit.services.imports:
        try:
            data = await asyncio.wait_for(request.body(), limits.UPLOAD_SECONDS)
        except TimeoutError:
            raise HTTPException(408, "The file took too long to arrive: try again") from None
        return await _take_in(visit, data)


async def _take_in(visit: Visit, data: bytes) -> Imported:
    decided = await visit.store.read(transfer.decided_games, visit.player)
    arrivals, total = await visit.pool.bulk.run(read_archive, data, visit.player, decided)
    added = 0
    for first in range(0, len(arrivals), _BATCH):
        batch = arrivals[first : first + _BATCH]
        added += await visit.store.write(transfer.take_in, visit.player, batch)
    visit.services.games_lost.set()
    return Imported(added=added, known=total - added)


@router.delete("/player", status_code=204)
async def delete_player(visit: Visitor) -> None:
    """Delete the player's games, results and feedback, and the cookie."""
    await visit.store.write(players.forget, visit.player)
    visit.dismiss()
