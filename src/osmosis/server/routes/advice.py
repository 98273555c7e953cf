"""The coach, the solver and the review. Help is noted on the game before it is given."""

from dataclasses import dataclass

from fastapi import APIRouter

from osmosis.analysis.advice import Hint
from osmosis.analysis.coach import hint
from osmosis.analysis.review import Review, review
from osmosis.analysis.solver import PLAY_BUDGET, Solution, solvable, solve
from osmosis.engine.moves import Move
from osmosis.server import limits
from osmosis.server.replies import GameReply
from osmosis.server.visit import AtTable, Visitor
from osmosis.store import games
from osmosis.store.saved import Saved, redealt

router = APIRouter(prefix="/api/games/{id}")


@dataclass(frozen=True, kw_only=True)
class HintReply(Hint):
    version: int  # of the game that the advice is for


@dataclass(frozen=True, kw_only=True)
class SolutionReply(Solution):
    version: int


@dataclass(frozen=True, kw_only=True)
class ReviewReply(Review):
    moves: tuple[Move, ...]
    game: GameReply  # a practice copy, to step through and try again on


@router.post("/hint")
async def give_hint(id: str, visit: Visitor) -> HintReply:
    saved = await visit.load(id)
    visit.spend(limits.ANALYSIS)
    advice = await visit.pool.advice.run(hint, saved.game)
    if advice.move:
        await visit.edit(id, _note_hint)
    return HintReply(advice.move, advice.reason, version=saved.version)


@router.post("/solution")
async def give_solution(id: str, visit: Visitor) -> SolutionReply:
    """Whether the game can still be won, and how. This looks at the hidden cards."""
    saved = await visit.load(id)
    solvable(saved.game.rule_set)
    visit.spend(limits.ANALYSIS)
    found = await visit.pool.advice.run(solve, saved.game, PLAY_BUDGET)
    await visit.edit(id, _note_help)
    return SolutionReply(found.verdict, found.moves, found.reason, version=saved.version)


@router.post("/review")
async def give_review(id: str, visit: AtTable) -> ReviewReply:
    saved = await visit.load(id)
    game = saved.game
    solvable(game.rule_set)
    visit.spend(limits.ANALYSIS)
    visit.spend(limits.NEW_GAMES)
    found = await visit.pool.advice.run(review, game)
    await visit.edit(id, _note_help)
    copy = saved.for_practice(redealt(game).resume(game.progress()._replace(line=game.moves)))
    await visit.store.write(games.start, copy)
    return ReviewReply(
        found.outcome,
        found.summary,
        found.winnable,
        found.turning_point,
        moves=game.moves,
        game=visit.reply(copy),
    )


def _note_help(saved: Saved) -> None:
    saved.helped |= not saved.game.is_won


def _note_hint(saved: Saved) -> None:
    saved.hints += 1
    _note_help(saved)
