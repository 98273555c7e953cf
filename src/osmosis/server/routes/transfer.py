"""Exporting, importing and deleting all of a player's games."""

import asyncio
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response

from osmosis.play import export
from osmosis.play.deletion import added_after
from osmosis.play.merge import Merge
from osmosis.play.places import PRACTICE, on_table
from osmosis.play.saved import SavedGame
from osmosis.server import limits
from osmosis.server.context import Context, RequestContext
from osmosis.server.pool import busy
from osmosis.store import players
from osmosis.store.games import Games

router = APIRouter(prefix="/api")

_BATCH = 50  # games in one transaction, which moves may have to wait for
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
        # A deletion before this moment is undone by the import, and one after it undoes the import.
        deleted_at = await context.write(lambda _, deleted_at: deleted_at)
        try:
            data = await asyncio.wait_for(request.body(), limits.UPLOAD_SECONDS)
        except TimeoutError:
            raise HTTPException(408, "The file took too long to arrive: try again") from None
        games = await context.pool.bulk.run(export.read_export, data, context.now.at)
        return await _take_in(context, [added_after(saved, deleted_at) for saved in games])


async def _take_in(context: RequestContext, arrivals: list[SavedGame]) -> export.Imported:
    batches = (arrivals[first : first + _BATCH] for first in range(0, len(arrivals), _BATCH))
    merges = [await context.write(partial(_merge, batch)) for batch in batches]
    context.services.games_lost.set()
    return export.imported(arrivals, merges)


def _merge(arrivals: list[SavedGame], games: Games, deleted_at: int) -> Merge:
    here = games.with_ids(saved.id for saved in arrivals)
    here += games.in_places([PRACTICE, *on_table(arrivals)])
    merge = export.import_games(here, arrivals, deleted_at)
    games.save(*merge.changed)
    return merge


@router.delete("/games", status_code=204)
async def delete_games(context: Context) -> None:
    """Delete the player's games, results and feedback."""
    await context.store.write(players.delete_all, context.player, context.now.at)


@router.delete("/player", status_code=204)
async def delete_player(context: Context) -> None:
    """The same, and the cookie too."""
    await delete_games(context)
    context.dismiss()
