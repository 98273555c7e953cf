"""The player's statistics, history and calendar."""

import datetime
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query

from osmosis.analysis.solver import can_solve
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.server.bodies import RulesId
from osmosis.server.visit import Visitor
from osmosis.store import statistics
from osmosis.store.saved import ID_PATTERN

router = APIRouter(prefix="/api")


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
