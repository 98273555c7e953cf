"""Lessons and puzzles. Their moves are played as any game's are."""

from osmosis.play.days import PUZZLE
from osmosis.play.dealing import day_of, day_that_is_out
from osmosis.play.history import read_bookmark
from osmosis.play.learn import attempts, guidance, mistakes, progress, rating
from osmosis.play.learn.catalog import EXERCISES
from osmosis.play.learn.puzzles import Theme, puzzle_of_the_day
from osmosis.play.operations.table import GAME, NEWEST, NOTHING, Call, Reads, operation
from osmosis.play.replies import GameReply, GameView, game_reply
from osmosis.play.rows import LEARN

_GAMES = mistakes.PAGE + 1
_ATTEMPTS_AND_LOSSES = Reads(groups=(LEARN,), newest=_GAMES)


@operation(_ATTEMPTS_AND_LOSSES, "GET learn", is_slow=True)
def learning(call: Call, today: str | None = None) -> progress.Learning:
    """What is solved, and what is left."""
    recent = call.newest(most=_GAMES)
    return progress.learning(call.group(LEARN), recent, day_of(today, call.now.at))


@operation(_ATTEMPTS_AND_LOSSES, "GET learn/mistakes", is_slow=True)
def own_mistakes(call: Call, before: str) -> progress.Mistakes:
    """The player's mistakes in a page of older games."""
    return progress.own_mistakes(call.group(LEARN), call.newest(read_bookmark(before), _GAMES))


@operation(NOTHING, is_slow=True)
def exercise_tables(call: Call, names: list[str]) -> dict[str, GameView]:
    """How these lessons and puzzles begin, for their pictures."""
    begun = (attempts.begin(name, None, call.now.at) for name in EXERCISES.keys() & names)
    return {str(doc.exercise): game_reply(doc).view for doc in begun}


@operation(Reads(groups=(LEARN,)))
def puzzle_rating(call: Call) -> rating.Rating:
    """The player's rating, and what each puzzle did to it."""
    return rating.rating(call.group(LEARN))


@operation(Reads(groups=(LEARN,)))
def next_puzzle(call: Call, theme: Theme | None = None, leaving: str | None = None) -> str:
    """The name of the puzzle that the rating picks."""
    return rating.next_puzzle(call.group(LEARN), theme, leaving).name


@operation(
    Reads(games="game", same_deal=0, groups=(LEARN,), newest=NEWEST), "POST learn", deals=True
)
def open_exercise(
    call: Call, name: str, day: str | None = None, game: str | None = None
) -> GameReply:
    """Takes up a lesson or a puzzle, or begins it. The puzzle of `day`, which may be named just
    "puzzle", can earn that day. For a mistake, `game` is the id in its name."""
    date = day_that_is_out(day, call.now.at) if day else None
    if date and name in (PUZZLE, daily := puzzle_of_the_day(date).name):
        return call.show(attempts.for_the_day(daily, date, call.group(LEARN), call.now))
    source = attempts.source_of(name)
    if doc := attempts.attempt_at(name, call.group(LEARN)):
        return call.show(attempts.resume(doc, call.now))
    return call.show(
        attempts.begin(name, None if source is None else call.game(source), call.now.at)
    )


@operation(GAME, "POST games/{id}/check", is_slow=True)
def check(call: Call, id: str, version: int | None = None) -> guidance.Check:
    """Whether the moves of a lesson or a puzzle have lost it, and why. This is not help."""
    return guidance.check(call.game(id, version))
