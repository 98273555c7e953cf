"""A document as JSON: the same in IndexedDB, SQL, a sync and the export. See docs/api.md."""

from copy import copy
from dataclasses import replace
from typing import Any, TypeAlias, get_args

from osmosis.analysis.losses import LOSSES
from osmosis.engine.cards import parse_card
from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.engine.game import Game, Progress
from osmosis.engine.language import tr
from osmosis.engine.moves import Move
from osmosis.play.commands import check_length
from osmosis.play.document import (
    ID_PATTERN,
    Document,
    GameDocument,
    Kind,
    Level,
    Reach,
    Result,
    Tombstone,
    fingerprint,
)
from osmosis.play.fields import LAST_TIME, Fields
from osmosis.play.learn.catalog import EXERCISES
from osmosis.play.learn.exercise import NAME_PATTERN
from osmosis.play.learn.puzzles import puzzle_of_the_day
from osmosis.play.results import apply_counting
from osmosis.play.stamps import latest
from osmosis.play.times import as_datetime

Json: TypeAlias = dict[str, Any]


def encode(doc: Document) -> Json:
    stamps = dict(sorted(doc.stamps.items()))
    if isinstance(doc, Tombstone):
        return {"id": doc.id, "deleted": True, "stamps": stamps}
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
        "stamps": stamps,
        "revision": list(doc.revision),
        "version": doc.version,
        "touched_at": doc.touched_at,
    }
    if_any = {
        "deal": doc.deal,
        "deck": doc.deck and " ".join(doc.deck),
        "position": doc.position,
        "opening": " ".join(doc.opening),
        "exercise": doc.exercise,
        "date": doc.date and doc.date.isoformat(),
        "started_at": doc.started_at is not None and _time_text(doc.started_at),
        "missed_at": doc.missed_at,
        "steps": list(map(list, steps)),
        "furthest": " ".join(doc.furthest.moves),
        "quick": doc.quick,
        "replaced": doc.replaced,
        "branch": doc.is_branch,
        "repeat": doc.is_repeat,
        "once": doc.counts_once,
        "ending": doc.result and _ending(doc.result, doc.reach),
        "verdict": doc.verdict,
        # These follow from the rest. They spare the reader a replay.
        "on_table": doc.kind != "practice" and not doc.is_replaced,
        "home": doc.home,
        "furthest_home": doc.furthest.home,
        "final_home": doc.result and doc.result.reach.home,
    }
    return always | {name: value for name, value in if_any.items() if value}


def decode(value: object) -> Document:
    """Checks the type of each field, and trusts the moves. See `verified`."""
    fields = Fields(value)
    game_id, stamps = fields.matching("id", ID_PATTERN), fields.stamps("stamps")
    if fields.flag("deleted", False):
        return Tombstone(game_id, stamps)
    line, played = fields.words("moves"), fields.count("played")
    started_at = fields.time("started_at") if "started_at" in fields else None
    touched_at = min(max(latest(stamps).number, started_at or 0), LAST_TIME)
    replaced = fields.flag("replaced", False)
    if "stamps" not in fields:  # an export of release 1.0, which has no `replaced` either
        stamps = {fingerprint(*line): len(line)}
        replaced = "ending" in fields and not fields.flag("on_table", False)
    steps = fields.steps("steps", len(line))
    return GameDocument(
        id=game_id,
        rules=fields.text("rules"),
        deal=fields.text("deal", "") or None,
        deck=fields.words("deck", "") or None,
        position=fields.text("position", "") or None,
        opening=fields.words("opening", ""),
        kind=fields.choice("kind", get_args(Kind)),
        level=fields.choice("level", get_args(Level)),
        date=fields.date("date") if "date" in fields else None,
        is_branch=fields.flag("branch", False),
        is_repeat=fields.flag("repeat", False),
        counts_once=fields.flag("once", False),
        exercise=fields.matching("exercise", NAME_PATTERN) if "exercise" in fields else None,
        progress=Progress(line, played, frozenset(fields.words("seen")), steps=steps),
        home=fields.count("home", 0),
        stamps=stamps,
        revision=fields.revision("revision", latest(stamps)),
        replaced=replaced,
        version=fields.count("version", 0),
        seconds=fields.count("seconds"),
        undos=fields.count("undos"),
        hints=fields.count("hints"),
        helped=fields.flag("helped"),
        quick=fields.flag("quick", False),
        furthest=Reach(fields.count("furthest_home", 0), fields.words("furthest", "")),
        touched_at=fields.count("touched_at", touched_at, LAST_TIME),
        started_at=started_at,
        missed_at=fields.count("missed_at", 0, LAST_TIME) or None,
        result=_result(fields, line[:played]) if "ending" in fields else None,
        verdict=fields.matching("verdict", "[a-z-]{1,30}") if "verdict" in fields else None,
    )


def verified(value: object) -> Document:
    """Decodes and replays a game from elsewhere, so that it claims only what its moves do."""
    if isinstance(doc := decode(value), Tombstone):
        return doc
    start = _dealt(doc)
    game = _played(start, doc.progress.line)
    line, seen = game.moves, frozenset(map(parse_card, doc.progress.seen))
    game.resume(doc.progress._replace(line=line, seen=seen))
    doc = replace(
        doc.with_game(game),
        rules=game.rules,
        deal=doc.deal and str(game.deal),
        deck=doc.deck and game.deck,
        position=str(game.setup) if game.setup else None,
        opening=game.opening,
        is_branch=doc.is_branch and doc.kind == "practice",
    )

    def reach_of(claim: Reach) -> Reach:
        reached = game if claim.moves == game.moves else _played(start, claim.moves)
        return Reach(reached.position.cards_home, reached.moves)

    furthest = reach_of(doc.furthest) if doc.furthest.moves else Reach()
    result = doc.result and doc.result._replace(reach=reach_of(doc.result.reach))
    if doc.is_practice or not line:
        is_kept = (doc.exercise or doc.date) and result and result.outcome == "won"
        doc, result = replace(doc, started_at=None), result if is_kept else None
    elif doc.started_at is None:
        raise BadInput(tr("{field} is missing", field="started_at"))
    return apply_counting(replace(doc, furthest=furthest, result=result), doc.touched_at)


def _time_text(at: int) -> str:
    return as_datetime(at).isoformat().replace("+00:00", "Z")


def _ending(result: Result, now: Reach) -> Json:
    figures = {"seconds": result.seconds, "helped": result.helped, "undos": result.undos}
    if_any = {"loss": result.loss, "quick": result.quick}
    ending = {"at": _time_text(result.at), **figures} | {k: v for k, v in if_any.items() if v}
    return ending if result.reach == now else ending | {"moves": " ".join(result.reach.moves)}


def _result(fields: Fields, played: tuple[Move, ...]) -> Result:
    ending = fields.within("ending")
    reach = Reach(fields.count("final_home", 0), ending.words("moves", " ".join(played)))
    undos = ending.count("undos", fields.count("undos"))
    figures = ending.count("seconds"), ending.flag("helped"), undos
    loss = ending.choice("loss", LOSSES) if "loss" in ending else None
    return Result(ending.time("at"), reach, *figures, loss, ending.flag("quick", False))


def _dealt(doc: GameDocument) -> Game:
    is_days_puzzle = doc.date and doc.exercise == puzzle_of_the_day(doc.date).name
    if (doc.kind == "daily") != bool(doc.date) and not is_days_puzzle:
        raise BadInput(tr("A daily game needs a date, and no other has one but that day's puzzle"))
    if not (doc.deal or doc.deck or doc.position) or (
        doc.progress.played and not doc.progress.line
    ):
        raise BadInput(tr("The deal or the moves are missing"))
    if doc.kind != "practice" and (doc.opening or doc.exercise):
        raise BadInput(tr("Only a practice game can have an opening or be an exercise"))
    if doc.position and (doc.kind != "practice" or doc.exercise):
        raise BadInput(tr("Only a practice game can start from a position"))
    game = replace(doc, opening=()).dealt()
    game.begin_after(_played(game, doc.opening).moves)
    known, dealt = EXERCISES.get(doc.exercise or ""), (game.rules, game.deal, game.opening)
    if known and (known.rules, known.deal, known.opening()) != dealt:
        raise BadInput(tr("The rules, deal or opening are not those of {id}", id=doc.exercise))
    return game


def _played(start: Game, moves: tuple[Move, ...]) -> Game:
    check_length(len(moves))
    game = copy(start)
    for number, move in enumerate(moves, 1):
        try:
            game.play(move)
        except OsmosisError as error:
            raise BadInput(tr("Move {number}: {fault}", number=number, fault=error)) from None
    return game
