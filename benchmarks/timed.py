"""The part of `analysis` that runs in each Python: native, in the page, and another release's.

So it imports only what the page has, and uses only names that earlier releases had too.
"""

import json
from time import perf_counter
from typing import Any

from osmosis.analysis.solver import solve
from osmosis.engine.game import Game
from osmosis.play.operations.run import answer_text


def solving(rules: str, first: int, count: int, budget: int) -> float:
    games = [Game(rules, deal) for deal in range(first, first + count)]
    began = perf_counter()
    for game in games:
        solve(game, budget)
    return perf_counter() - began


def asking(
    operation: str, rules: str, deal: int, moves: list[str], searches_on: bool
) -> tuple[float, bool]:
    """The seconds until the answer about a game, and whether it was decided."""
    dealt = _run("new_game", [], rules=rules, deal=str(deal))
    id = dealt["reply"]["id"]
    played = _run("moves", dealt["changed"], id=id, version=0, moves=moves) if moves else dealt
    began = perf_counter()
    reply = _run(operation, played["changed"], id=id)["reply"]
    while searches_on and operation == "review" and reply["next_step"]:
        reply = _run(operation, played["changed"], id=id, step=reply["next_step"])["reply"]
    return perf_counter() - began, '"unknown"' not in json.dumps(reply)


def dealing(rules: str, level: str | None) -> tuple[float, bool]:
    began = perf_counter()
    _run("new_game", [], rules=rules, level=level)
    return perf_counter() - began, True


def _run(operation: str, rows: list[Any], **arguments: object) -> Any:
    documents = [row["document"] for row in rows]
    message = {"operation": operation, "arguments": arguments, "documents": documents}
    rest = {"summaries": [], "at": 1_800_000_000_000, "writer": "7e57"}
    return json.loads(answer_text(json.dumps(message | rest)))


def call(name: str, arguments: str) -> str:
    return json.dumps(globals()[name](*json.loads(arguments)))
