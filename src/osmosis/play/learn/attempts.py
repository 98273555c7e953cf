"""Beginning an exercise, or taking it up again."""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from osmosis.engine.cards import PACK
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game, Progress
from osmosis.engine.language import tr
from osmosis.play.commands import Now, changed
from osmosis.play.document import GameDocument, fingerprint, new_document
from osmosis.play.learn import guidance, mistakes
from osmosis.play.learn.catalog import EXERCISES
from osmosis.play.learn.puzzles import PUZZLES
from osmosis.play.learn.rating import with_miss_dated
from osmosis.play.stamps import unseen


def source_of(name: str) -> str | None:
    """The id of the game that an exercise comes from, if it is a player's own mistake."""
    if name.startswith(mistakes.PREFIX):
        return name.removeprefix(mistakes.PREFIX)
    if name in EXERCISES:
        return None
    kind, _, which = name.partition("-")
    if kind == "puzzle":
        raise BadInput(
            tr(
                "There is no puzzle {name}: they run from 1 to {last}",
                name=quoted(which),
                last=str(len(PUZZLES)),
            )
        )
    raise BadInput(tr("There is no lesson {name}: Learn lists them", name=quoted(which)))


def begin(name: str, source: GameDocument | None, at: int) -> GameDocument:
    """With a source, this needs the solver."""
    if source:
        game = mistakes.before_the_mistake(source)
    else:
        exercise = EXERCISES[name]
        game = Game(exercise.rules, exercise.deal).begin_after(exercise.opening())
    doc, progress = new_document(game, "practice", at), game.progress()
    face_down = (
        pile for pile in game.view().piles if pile.kind == "reserve" and None in pile.cards
    )
    return replace(
        doc,
        id=fingerprint(name, *game.opening),  # the same on every device, so their attempts merge
        exercise=name,
        stamps=unseen({}),  # an earlier attempt with this id may have been deleted
        progress=progress if any(face_down) else progress._replace(seen=frozenset(PACK)),
    )


def for_the_day(
    name: str, date: datetime.date, attempts: Iterable[GameDocument], now: Now
) -> GameDocument:
    """A day's puzzle is an attempt of its own, so one that was solved before can still earn it."""
    if doc := next((doc for doc in attempts if doc.date == date), None):
        return resume(doc, now)
    return replace(begin(name, None, now.at), id=fingerprint(name, str(date)), date=date)


def attempt_at(name: str, attempts: Iterable[GameDocument]) -> GameDocument | None:
    """The latest."""
    found = (doc for doc in attempts if doc.exercise == name)
    return max(found, key=lambda doc: doc.touched_at, default=None)


def resume(doc: GameDocument, now: Now) -> GameDocument:
    """Where it was left or, if that is its end, from the start and with nothing to redo."""
    if guidance.briefing(str(doc.exercise), doc.game()).solved:
        doc = changed(doc, doc.dealt().resume(Progress((), 0, doc.progress.seen)), now)
    return replace(with_miss_dated(doc), touched_at=now.at)
