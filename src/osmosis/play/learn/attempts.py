"""Beginning an exercise, or taking it up again."""

from collections.abc import Iterable
from dataclasses import replace

from osmosis.engine.cards import PACK
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game
from osmosis.play.commands import Now, changed
from osmosis.play.document import GameDocument, fingerprint, new_document
from osmosis.play.learn import mistakes
from osmosis.play.learn.catalog import EXERCISES
from osmosis.play.learn.puzzles import PUZZLES
from osmosis.play.stamps import unseen


def source_of(name: str) -> str | None:
    """The id of the game that an exercise comes from, if it is a player's own mistake."""
    if name.startswith(mistakes.PREFIX):
        return name.removeprefix(mistakes.PREFIX)
    if name in EXERCISES:
        return None
    kind, _, which = name.partition("-")
    if kind == "puzzle":
        raise BadInput(f"There is no puzzle {quoted(which)}: they run from 1 to {len(PUZZLES)}")
    raise BadInput(f"There is no lesson {quoted(which)}: Learn, in the menu, lists them")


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
        id=fingerprint(name, *game.opening),  # so that attempts on two devices merge into one
        exercise=name,
        stamps=unseen({}),  # an earlier attempt with this id may have been deleted
        progress=progress if any(face_down) else progress._replace(seen=frozenset(PACK)),
    )


def resume(attempts: Iterable[GameDocument], name: str, now: Now) -> GameDocument | None:
    """Where it was left or, if that is its end, from the start."""
    found = (doc for doc in attempts if doc.exercise == name)
    doc = max(found, key=lambda doc: doc.touched_at, default=None)
    if doc and doc.home == len(PACK):
        (game := doc.game()).restart()
        doc = changed(doc, game, now)
    return doc and replace(doc, touched_at=now.at)
