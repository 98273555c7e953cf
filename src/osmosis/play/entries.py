"""A game as JSON, for another copy to take in. docs/api.md describes the fields.

Reading one replays it, so no entry can claim a win that its moves do not reach.
"""

import datetime
from copy import copy
from dataclasses import replace
from typing import Any, TypeAlias, get_args

from osmosis.engine.cards import parse_card
from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.engine.game import Game, Progress
from osmosis.play.commands import check_length
from osmosis.play.document import ID_PATTERN, GameDocument, Kind, Level, Reach, Result, new_document
from osmosis.play.fields import Fields
from osmosis.play.learn.catalog import EXERCISES
from osmosis.play.learn.exercise import NAME_PATTERN
from osmosis.play.results import counted
from osmosis.play.times import as_datetime

Entry: TypeAlias = dict[str, Any]


def entry_of(doc: GameDocument) -> Entry:
    line, played, seen, _, steps = doc.progress
    always = {
        "id": doc.id,
        "rules": doc.rules,
        "kind": doc.kind,
        "level": doc.level,
        "moves": " ".join(line),
        "played": played,
        "seen": " ".join(sorted(seen)),
        "seconds": doc.seconds,
        "undos": doc.undos,
        "hints": doc.hints,
        "helped": doc.helped,
        "stamps": dict(sorted(doc.stamps.items())),
    }
    if_any = {
        "deal": doc.deal,
        "deck": doc.deck and " ".join(doc.deck),
        "opening": " ".join(doc.opening),
        "exercise": doc.exercise,
        "date": doc.date and doc.date.isoformat(),
        "started_at": doc.started_at is not None and time_text(doc.started_at),
        "steps": list(map(list, steps)),
        "furthest": " ".join(doc.furthest.moves),
        "replaced": doc.replaced,
        "branch": doc.is_branch,
        "ending": doc.result and _ending(doc.result, doc.reach),
    }
    return always | {name: value for name, value in if_any.items() if value}


def time_text(at: int) -> str:
    return as_datetime(at).isoformat().replace("+00:00", "Z")


def _ending(result: Result, now: Reach) -> Entry:
    ending = {"at": time_text(result.at), "seconds": result.seconds, "helped": result.helped}
    return ending if result.reach == now else ending | {"moves": " ".join(result.reach.moves)}


def replayed(entry: object, at: int) -> GameDocument:
    """Times after `at` are set back to it, or a device with its clock ahead would pin its games to
    the top of the history."""
    fields = Fields(entry)
    doc = _dealt(fields, at)
    line = _played(doc.dealt(), fields.text("moves")).moves
    seen = frozenset(map(parse_card, fields.text("seen").split()))  # no result rests on these
    progress = Progress(line, fields.count("played"), seen, steps=fields.steps("steps", len(line)))
    doc = replace(
        doc.with_game(doc.dealt().resume(progress)),
        stamps=fields.stamps("stamps"),
        replaced=fields.flag("replaced", False),
        seconds=fields.count("seconds"),
        undos=fields.count("undos"),
        hints=fields.count("hints"),
        helped=fields.flag("helped"),
        furthest=_reach(doc, fields.text("furthest")) if "furthest" in fields else Reach(),
    )
    if not line or (doc.kind == "practice" and not doc.exercise):
        return doc
    result = _result(doc, fields.within("ending"), at) if "ending" in fields else None
    if doc.exercise:
        return counted(
            replace(doc, result=result if result and result.outcome == "won" else None), at
        )
    started = min(fields.time("started_at"), at)
    return counted(replace(doc, started_at=started, result=result), started)


def _dealt(fields: Fields, at: int) -> GameDocument:
    kind: Kind = fields.choice("kind", get_args(Kind))
    date: datetime.date | None = fields.date("date") if "date" in fields else None
    if (kind == "daily") != bool(date):
        raise BadInput("A daily game needs a date, and no other has one")
    deal, deck = fields.text("deal", ""), fields.text("deck", "")
    if not (deal or deck) or (fields.count("played") and not fields.text("moves").strip()):
        raise BadInput("The deal or the moves are missing")
    game = Game(fields.text("rules"), deal or None, deck.split() or None)
    if kind != "practice" and ("opening" in fields or "exercise" in fields):
        raise BadInput("Only a practice game can have an opening or be an exercise")
    game.begin_after(_played(copy(game), fields.text("opening", "")).moves)
    name = fields.matching("exercise", NAME_PATTERN) if "exercise" in fields else None
    known = EXERCISES.get(name or "")
    if known and (known.rules, known.deal, known.opening()) != (
        game.rules,
        game.deal,
        game.opening,
    ):
        raise BadInput(f"The rules, deal or opening are not those of {name}")
    return replace(
        new_document(game, kind, at, fields.choice("level", get_args(Level)), date),
        id=fields.matching("id", ID_PATTERN),
        is_branch=kind == "practice" and fields.flag("branch", False),
        exercise=name,
    )


def _result(doc: GameDocument, ending: Fields, at: int) -> Result:
    return Result(
        min(ending.time("at"), at),
        _reach(doc, ending.text("moves")) if "moves" in ending else doc.reach,
        ending.count("seconds"),
        ending.flag("helped"),
    )


def _reach(doc: GameDocument, moves: str) -> Reach:
    game = _played(doc.dealt(), moves)
    return Reach(game.position.cards_home, game.moves)


def _played(game: Game, moves: str) -> Game:
    line = moves.split()
    check_length(len(line))
    for number, move in enumerate(line, 1):
        try:
            game.play(move)
        except OsmosisError as error:
            raise BadInput(f"Move {number}: {error}") from None
    return game
