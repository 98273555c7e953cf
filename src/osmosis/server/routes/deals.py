"""Getting a game onto the table: a new one, or the one in progress."""

from fastapi import APIRouter

from osmosis.play import places
from osmosis.play.dealing import Order, deal_for, order_new, order_to_resume
from osmosis.play.deletion import added_after
from osmosis.play.document import GameDocument
from osmosis.play.replies import Answer, RuleSet, rule_sets
from osmosis.server import bodies, limits
from osmosis.server.context import Context, GameContext, RequestContext
from osmosis.store.games import Games

router = APIRouter(prefix="/api")


@router.get("/rules")
async def list_rules() -> list[RuleSet]:
    return rule_sets()


@router.post("/games")
async def new_game(context: GameContext, body: bodies.NewGame | None = None) -> Answer:
    """Deal a regular game, and abandon the one in progress under the same rules."""
    asked = body or bodies.NewGame()
    order = order_new(asked.rules, asked.deal, asked.level)
    await context.admit()
    new = await _dealt(context, order)

    def start(games: Games, deleted_at: int) -> GameDocument:
        added, rivals = added_after(new, deleted_at), games.in_places([order.place])
        placed, *ended = places.take_place(added, rivals, asked.replacing, context.now)
        games.save(placed, *ended)
        return placed

    started = await context.write(start)
    context.services.games_lost.set()
    return context.reply(started)


@router.get("/unfinished")
async def list_unfinished(context: Context) -> list[str]:
    """The rule sets whose regular game a new one would abandon."""
    return places.at_stake(await context.read(lambda games: games.in_places(places.REGULAR)))


@router.post("/table")
async def resume(context: GameContext, body: bodies.Place | None = None) -> Answer:
    """Resume the regular, linked or daily game, or else deal it. Nothing is abandoned."""
    asked = body or bodies.Place()
    where, order = order_to_resume(asked.rules, asked.deal, asked.date, context.now.at)
    await context.admit()
    is_dealt = await context.read(lambda games: games.in_places(where))
    new = [] if is_dealt else [await _dealt(context, order)]

    def take_up(games: Games, deleted_at: int) -> GameDocument | None:
        # Another tab may have dealt meanwhile, or deleted.
        found = games.in_places(where) or [added_after(saved, deleted_at) for saved in new]
        if saved := places.resume(found, asked.game, context.now.at):
            games.save(saved)
        return saved

    saved = await context.write(take_up)
    return context.reply(saved) if saved else await resume(context, body)


async def _dealt(context: RequestContext, order: Order) -> GameDocument:
    context.spend(limits.NEW_GAMES)
    if not order.needs_solver:
        return deal_for(order, context.now.at)
    if not order.date:
        return await context.pool.deals.run(deal_for, order, context.now.at)
    # A daily deal has no budget, so it stays out of the lane that must answer at once.
    context.spend(limits.ANALYSIS)
    return await context.pool.advice.run(deal_for, order, context.now.at)
