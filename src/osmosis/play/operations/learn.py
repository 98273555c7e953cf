"""Lessons and puzzles. Their moves are played as any game's are."""

from osmosis.play.learn import attempts, guidance, mistakes, progress
from osmosis.play.operations.table import GAME, NEWEST, Call, Reads, operation
from osmosis.play.replies import GameReply
from osmosis.play.rows import LEARN

_ATTEMPTS_AND_LOSSES = Reads(groups=(LEARN,), newest=NEWEST)


@operation(_ATTEMPTS_AND_LOSSES, "GET learn", is_slow=True)
def learning(call: Call) -> progress.Learning:
    """What is solved, and what is left."""
    return progress.learning(call.group(LEARN), call.newest()[: mistakes.RECENT])


@operation(_ATTEMPTS_AND_LOSSES, "POST learn")
def open_exercise(call: Call, name: str) -> GameReply:
    """Takes up a lesson or a puzzle, or begins it."""
    if doc := attempts.resume(call.group(LEARN), name, call.now):
        return call.show(doc)
    source = attempts.source_of(name)
    lost = None if source is None else call.game(source)
    return call.show(attempts.begin(name, lost, call.now.at))


@operation(GAME, "POST games/{id}/check", is_slow=True)
def check(call: Call, id: str, version: int | None = None) -> guidance.Check:
    """Whether the moves of a lesson or a puzzle have lost it, and why. This is not help."""
    return guidance.check(call.game(id, version), call.effort)
