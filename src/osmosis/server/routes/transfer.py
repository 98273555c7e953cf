"""Exporting, importing and deleting all of a player's games."""

import asyncio

from fastapi import APIRouter, HTTPException, Request, Response

from osmosis.play import export
from osmosis.server import limits
from osmosis.server.context import Context
from osmosis.server.merging import bring_in
from osmosis.server.pool import busy
from osmosis.store import players
from osmosis.store.games import Games

router = APIRouter(prefix="/api")

_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


@router.get("/export")
async def export_games(context: Context) -> Response:
    context.spend(limits.TRANSFERS)
    return Response(
        await asyncio.to_thread(export.write_export, await context.read(Games.all)),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="osmosis-export.json"'},
    )


@router.post("/import", openapi_extra=_ANY_JSON)
async def import_games(request: Request, context: Context) -> export.Imported:
    """Merge an export. Doing so again changes nothing, and finishes a broken import."""
    await context.admit()
    context.spend(limits.TRANSFERS)
    if context.services.imports.locked():
        raise busy()
    async with context.services.imports:
        deleted_at = await context.write(lambda _, deleted_at: deleted_at)
        try:
            data = await asyncio.wait_for(request.body(), limits.UPLOAD_SECONDS)
        except TimeoutError:
            raise HTTPException(408, "The file took too long to arrive: try again") from None
        games = await context.pool.bulk.run(export.read_export, data, context.now.at)
        return await bring_in(context, games, deleted_at)


@router.delete("/games", status_code=204)
async def delete_games(context: Context) -> None:
    """Delete the player's games, results and feedback."""
    await context.store.write(players.delete_all, context.player, context.now.at)


@router.delete("/player", status_code=204)
async def delete_player(context: Context) -> None:
    """The same, and the cookie too."""
    await delete_games(context)
    context.dismiss()
