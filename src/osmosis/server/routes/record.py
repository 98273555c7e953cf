"""The player's record: statistics, history and calendar, and moving or deleting all of it."""

import asyncio
import datetime
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from typing_extensions import TypedDict

from osmosis.analysis.solver import can_solve
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.server import limits
from osmosis.server.archive import read_archive, write_archive
from osmosis.server.bodies import RulesId
from osmosis.server.pool import busy
from osmosis.server.visit import Visit, Visitor
from osmosis.store import players, statistics, transfer
from osmosis.store.saved import ID_PATTERN

router = APIRouter(prefix="/api")

_BATCH = 50  # games in one transaction, which moves may have to wait for
_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


class Imported(TypedDict):
    added: int
    known: int


@router.get("/stats")
async def read_statistics(visit: Visitor, rules: RulesId = DEFAULT_RULES) -> statistics.Statistics:
    rule_set = find_rules(rules)
    figures = await visit.store.read(statistics.statistics, visit.player, rule_set.id)
    # Without a solver, the only deals known to be winnable are those that were won.
    return figures if can_solve(rule_set) else replace(figures, winnable_played=0, winnable_won=0)


@router.get("/history")
async def read_history(
    visit: Visitor,
    before: Annotated[str | None, Query(pattern=f"^[0-9]{{1,15}}-{ID_PATTERN}$")] = None,
) -> statistics.History:
    return await visit.store.read(statistics.history, visit.player, before)


@router.get("/daily")
async def read_calendar(
    visit: Visitor, rules: RulesId = DEFAULT_RULES, today: datetime.date | None = None
) -> statistics.Calendar:
    today = today or datetime.datetime.now(datetime.UTC).date()
    return await visit.store.read(statistics.calendar, visit.player, find_rules(rules).id, today)


@router.get("/export")
async def export_record(visit: Visitor) -> Response:
    visit.spend(limits.TRANSFERS)
    rows = await visit.store.read(transfer.counted_games, visit.player)
    return Response(
        await asyncio.to_thread(write_archive, rows),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="osmosis-export.json"'},
    )


@router.post("/import", openapi_extra=_ANY_JSON)
async def import_record(request: Request, visit: Visitor) -> Imported:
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
async def delete_record(visit: Visitor) -> None:
    """Delete the player's games, results and feedback, and the cookie."""
    await visit.store.write(players.forget, visit.player)
    visit.dismiss()
