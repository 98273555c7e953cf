"""Getting a game onto the table: a new one, or the one in progress."""

import datetime

from fastapi import APIRouter

from osmosis.analysis.daily import daily_deal
from osmosis.analysis.levels import find_deal
from osmosis.analysis.solver import can_solve
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS, find_rules
from osmosis.engine.deals import parse_deal
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.rules import Rules
from osmosis.server import bodies, limits
from osmosis.server.replies import About, GameReply, about
from osmosis.server.visit import AtTable, Visit, Visitor
from osmosis.store import games, results
from osmosis.store.saved import Level, Saved, seat

router = APIRouter(prefix="/api")

_EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))  # where each day begins


class RuleSet(About):
    id: str
    summary: str
    draw: int


@router.get("/rules")
async def list_rules() -> list[RuleSet]:
    return [
        {"id": rules.id, "summary": rules.summary, "draw": rules.draw, **about(rules)}
        for rules in RULE_SETS.values()
    ]


@router.post("/games")
async def new_game(visit: AtTable, body: bodies.NewGame | None = None) -> GameReply:
    """Deal a regular game, and abandon the one in progress under the same rules."""
    body = body or bodies.NewGame()
    rules = _rules(body.rules)
    if body.deal is not None and body.level not in (None, "any"):
        raise BadInput("Ask for a deal number or a level, not both")
    await visit.admit()
    visit.spend(limits.NEW_GAMES)
    if body.deal is None:
        saved = await _at_random(visit, rules, body.level)
    else:
        saved = Saved(visit.player, Game(rules.id, body.deal), "regular")
    await visit.store.write(games.start, saved)
    visit.services.games_lost.set()
    return visit.reply(saved)


@router.get("/unfinished")
async def list_unfinished(visit: Visitor) -> list[str]:
    """The rule sets whose regular game a new one would abandon."""
    return await visit.store.read(results.at_stake, visit.player)


@router.post("/table")
async def open_table(visit: AtTable, body: bodies.Table | None = None) -> GameReply:
    """Resume the regular, linked or daily game, or else deal it. Nothing is abandoned."""
    body = body or bodies.Table()
    if body.deal is not None and body.date:
        raise BadInput("Ask for a deal number or a date, not both")
    rules = _rules(body.rules)
    which = body.date if body.deal is None else parse_deal(body.deal)
    await visit.admit()
    place = seat(rules.id, which) if body.rules or which else None
    if saved := await visit.store.write(games.resume, visit.player, place):
        return visit.reply(saved)
    visit.spend(limits.NEW_GAMES)
    if which is None:
        saved = await _at_random(visit, rules, None)
    elif isinstance(which, int):
        saved = Saved(visit.player, Game(rules.id, which), "linked")
    else:
        saved = await _of_the_day(visit, rules, which)
    return visit.reply(await visit.store.write(games.resume_or_start, saved))


def _rules(rules_id: str | None) -> Rules:
    return find_rules(DEFAULT_RULES if rules_id is None else rules_id)


async def _at_random(visit: Visit, rules: Rules, level: Level | None) -> Saved:
    level = level or ("winnable" if can_solve(rules) else "any")
    lane = visit.pool.deals
    deal = None if level == "any" else await lane.run(find_deal, rules.id, level)
    return Saved(visit.player, Game(rules.id, deal), "regular", level)


async def _of_the_day(visit: Visit, rules: Rules, date: datetime.date) -> Saved:
    if date > datetime.datetime.now(_EARLIEST_ZONE).date():
        raise BadInput("That day's deal is not out yet")
    visit.spend(limits.ANALYSIS)
    # It has no budget, so it stays out of the lane that must answer at once.
    deal = await visit.pool.advice.run(daily_deal, rules.id, date)
    return Saved(visit.player, Game(rules.id, deal), "daily", "winnable", date)
