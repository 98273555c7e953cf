"""The coach, the solver and the review. Help is noted on the game before it is given."""

from dataclasses import dataclass

from fastapi import APIRouter

from osmosis.analysis.advice import Hint
from osmosis.analysis.coach import hint
from osmosis.analysis.review import Review, review
from osmosis.analysis.solver import PLAY_BUDGET, Solution, solvable, solve
from osmosis.engine.game import Progress
from osmosis.server import limits
from osmosis.server.replies import GameReply
from osmosis.server.visit import AtTable, Visitor
from osmosis.store import games, results
from osmosis.store.saved import Saved, redealt

router = APIRouter(prefix="/api/games/{id}")


@dataclass(frozen=True, kw_only=True)
class ReviewReply(Review):
    game: GameReply  # a practice copy, to step through and try again on


@router.post("/hint")
async def give_hint(id: str, visit: Visitor) -> Hint:
    saved = await visit.load(id)
    visit.spend(limits.ANALYSIS)
    advice = await visit.pool.advice.run(hint, saved.game)
    if advice.move:
        await visit.edit(id, _note_hint)
    return advice


@router.post("/solution")
async def give_solution(id: str, visit: Visitor) -> Solution:
    """Whether the game can still be won, and how. This looks at the hidden cards."""
    saved = await visit.load(id)
    solvable(saved.game.rule_set)
    visit.spend(limits.ANALYSIS)
    found = await visit.pool.advice.run(solve, saved.game, PLAY_BUDGET)
    await visit.edit(id, _note_help)
    return found


@router.post("/review")
async def give_review(id: str, visit: AtTable, as_decided: bool = False) -> ReviewReply:
    """Review the moves now played or, if asked, those that the game's result rests on."""
    saved = await visit.load(id)
    solvable(saved.game.rule_set)
    visit.spend(limits.ANALYSIS)
    visit.spend(limits.NEW_GAMES)
    final = await visit.store.read(results.final_moves, saved) if as_decided else None
    line = saved.game.moves if final is None else tuple(final)
    game = redealt(saved.game).resume(Progress(line, len(line), saved.game.seen))
    found = await visit.pool.advice.run(review, game)
    await visit.edit(id, _note_help)
    copy = await visit.store.write(games.start, saved.for_practice(game))
    return ReviewReply(
        found.outcome, found.summary, found.winnable, found.turning_point, game=visit.reply(copy)
    )


def _note_help(saved: Saved) -> None:
    saved.helped |= not saved.game.is_won


def _note_hint(saved: Saved) -> None:
    saved.hints += 1
    _note_help(saved)
