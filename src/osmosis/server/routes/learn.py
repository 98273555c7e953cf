"""Lessons and puzzles. Their moves are played as any game's are."""

from fastapi import APIRouter

from osmosis.play.commands import check_version
from osmosis.play.deletion import added_after
from osmosis.play.document import GameDocument
from osmosis.play.learn import attempts, guidance, mistakes
from osmosis.play.learn.progress import Learning, learning
from osmosis.play.places import LEARN
from osmosis.play.replies import Answer
from osmosis.server import bodies, limits
from osmosis.server.context import Context, GameContext, RequestContext
from osmosis.store.games import Games

router = APIRouter(prefix="/api")


@router.get("/learn")
async def read_learning(context: Context) -> Learning:
    tried, recent = await context.read(
        lambda games: (games.in_places([LEARN]), games.newest_counted(mistakes.RECENT, None))
    )
    if not any(map(mistakes.could_be_one, recent)):
        return learning(tried, [])
    context.spend(limits.ANALYSIS)
    return await context.pool.advice.run(learning, tried, recent)


@router.post("/learn")
async def open_exercise(body: bodies.Exercise, context: GameContext) -> Answer:
    """Take up a lesson or a puzzle, or begin it."""
    name, now = body.name, context.now
    await context.admit()
    tried = await context.read(lambda games: attempts.resume(games.in_places([LEARN]), name, now))
    new = tried or await _begun(context, name)

    def take_up(games: Games, deleted_at: int) -> GameDocument:
        # Another tab may have played meanwhile, or deleted.
        saved = attempts.resume(games.with_ids([new.id]), name, now) or added_after(new, deleted_at)
        games.save(saved)
        return saved

    return context.reply(await context.write(take_up))


@router.post("/games/{id}/check")
async def check_moves(id: str, context: Context, version: int | None = None) -> guidance.Check:
    """Whether the moves of a lesson or a puzzle have lost it, and why. This is not help."""
    check_version(saved := await context.load(id), version)
    context.spend(limits.ANALYSIS)
    return await context.pool.advice.run(guidance.check, saved, context.services.effort)


async def _begun(context: RequestContext, name: str) -> GameDocument:
    context.spend(limits.NEW_GAMES)
    if (source := attempts.source_of(name)) is None:
        return attempts.begin(name, None, context.now.at)
    lost = await context.load(source)
    return await context.pool.advice.run(attempts.begin, name, lost, context.now.at)
