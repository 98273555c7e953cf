"""The coach, the solver and the review. Help is noted on the game before it is given."""

from fastapi import APIRouter

from osmosis.analysis.analyst import Hint, Solution
from osmosis.analysis.review import review
from osmosis.analysis.solver import budget_for, solve
from osmosis.play.commands import check_version, note_help, note_hint
from osmosis.play.document import GameDocument
from osmosis.play.learn.guidance import hint
from osmosis.play.practice import looking_back, practice_copy
from osmosis.play.replies import ReviewReply, review_reply
from osmosis.server import limits
from osmosis.server.context import Context, GameContext, RequestContext

router = APIRouter(prefix="/api/games/{id}")


@router.post("/hint")
async def give_hint(id: str, context: Context, version: int | None = None) -> Hint:
    saved = await _asked_about(context, id, version)
    advice = await context.pool.advice.run(
        hint, saved.exercise, saved.game(), context.services.effort
    )
    if advice.move:
        await context.edit(id, note_hint)
    return advice


@router.post("/solution")
async def give_solution(id: str, context: Context, version: int | None = None) -> Solution:
    """Whether the game can still be won, and how. This looks at the hidden cards."""
    game = (await _asked_about(context, id, version)).game()
    budget = budget_for(game.rule_set, context.services.effort)
    found = await context.pool.advice.run(solve, game, budget)
    await context.edit(id, note_help)
    return found


@router.post("/review")
async def give_review(
    id: str, context: GameContext, as_decided: bool = False, copy: bool = True
) -> ReviewReply:
    """Review the moves now played or, if asked, those that the game's result rests on."""
    shown = looking_back(await _asked_about(context, id), as_decided)
    found = await context.pool.advice.run(review, shown.game(), context.services.effort)
    await context.edit(id, note_help)
    if copy:
        context.spend(limits.NEW_GAMES)
        shown = await context.add(practice_copy(shown, context.now.at))
    return review_reply(found, context.show(shown))


async def _asked_about(
    context: RequestContext, id: str, version: int | None = None
) -> GameDocument:
    saved = await context.load(id)
    check_version(saved, version)
    context.spend(limits.ANALYSIS)
    return saved
