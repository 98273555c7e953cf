"""Lessons and puzzles. Their moves are played as any game's are."""

from osmosis.play.commands import note_help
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
    source = attempts.source_of(name)
    lost = next((doc for doc in call.games if doc.id == source), None)
    if doc := attempts.attempt_at(name, lost, call.group(LEARN)):
        return call.show(attempts.resume(doc, call.now))
    lost = None if source is None else call.game(source)
    if lost and not lost.result:
        call.save(note_help(lost))  # the puzzle shows all of its cards
    return call.show(attempts.begin(name, lost, call.now.at))


@operation(GAME, "POST games/{id}/check", is_slow=True)
def check(call: Call, id: str, version: int | None = None) -> guidance.Check:
    """Whether the moves of a lesson or a puzzle have lost it, and why. This is not help."""
    return guidance.check(call.game(id, version), call.effort)
