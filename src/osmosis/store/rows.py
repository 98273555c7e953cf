"""From a saved game to its row in `games`, and back."""

import json
from collections.abc import Mapping
from typing import Any

from osmosis.engine.game import Progress
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon
from osmosis.play.document import GameDocument, Reach, Result
from osmosis.play.places import place_of

_AS_THEY_ARE = (
    *("id", "rules", "deal", "kind", "level", "date", "is_branch", "home", "replaced", "version"),
    *("seconds", "undos", "hints", "helped", "added_at", "touched_at", "started_at", "verdict"),
    "exercise",
)


def row_of(saved: GameDocument) -> dict[str, object]:
    line, played, seen, position, steps = saved.progress
    result = saved.result
    return {name: getattr(saved, name) for name in _AS_THEY_ARE} | {
        "place": place_of(saved),
        "deck": saved.deck and " ".join(saved.deck),
        "opening": " ".join(saved.opening),
        "line": " ".join(line),
        "played": played,
        "seen": " ".join(sorted(seen)),
        "position": position and _json(position),
        "steps": _json(steps),
        "stamps": _json(saved.stamps),
        "furthest_home": saved.furthest.home,
        "furthest_moves": " ".join(saved.furthest.moves),
        "outcome": saved.outcome,
        "finished_at": result and result.at,
        "final_home": result and result.reach.home,
        "final_played": result and len(result.reach.moves),
        "final_moves": result and " ".join(result.reach.moves),
        "final_seconds": result and result.seconds,
        "final_helped": result and result.helped,
    }


def saved_from(row: Mapping[Any, Any]) -> GameDocument:
    return GameDocument(
        **{name: row[name] for name in _AS_THEY_ARE},
        deck=row["deck"] and _words(row["deck"]),
        opening=_words(row["opening"]),
        progress=Progress(
            line=_words(row["line"]),
            played=row["played"],
            seen=frozenset(_words(row["seen"])),
            position=row["position"] and _position(row["position"]),
            steps=tuple(map(tuple, json.loads(row["steps"]))),
        ),
        stamps=json.loads(row["stamps"]),
        furthest=Reach(row["furthest_home"], _words(row["furthest_moves"])),
        result=_result(row) if row["outcome"] else None,
    )


def _result(row: Mapping[Any, Any]) -> Result:
    reach = Reach(row["final_home"], _words(row["final_moves"]))
    return Result(row["finished_at"], reach, row["final_seconds"], row["final_helped"])


def _position(text: str) -> Position:
    (stock, waste, hand), *groups = json.loads(text)
    piles = (tuple(map(tuple, group)) for group in groups)
    return Position(Talon(tuple(stock), tuple(waste), hand), *piles)


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
