"""Operations on the games that a browser holds, run by the test as the page's worker would."""

import json
import subprocess
from functools import cache
from pathlib import Path
from time import time

from osmosis.play.operations.run import answer_text

HERE = Path(__file__).parent


@cache
def _script(name):
    esbuild = HERE.parents[1] / "node_modules/.bin/esbuild"
    options = ["--bundle", "--global-name=bundle", "--define:import.meta.url=location.href"]
    return subprocess.check_output([esbuild, HERE / name, *options], text=True)


def in_module(page, name, function, argument=None):
    """Calls a function of a module in this folder."""
    return page.evaluate(
        f"(given) => {{ {_script(name)}; return bundle.{function}(given) }}", argument
    )


def store(page, game):
    """Makes `game` the one in progress."""
    reply = call(page, "new_game", saves=True, rules=game.rules, deal=str(game.deal))
    if moves := list(game.moves):
        call(page, "moves", saves=True, id=reply["id"], version=0, moves=moves)


def in_storage(page, function, argument=None):
    return in_module(page, "storage.js", function, argument)


def call(page, operation, *, saves=False, **arguments):
    rows = in_storage(page, "rows")
    message = {
        "operation": operation,
        "arguments": arguments,
        "documents": [row["document"] for row in rows],
        "summaries": [row["summary"] for row in rows if row["summary"]],
        "at": int(time() * 1000),
        "writer": "7e57",
    }
    outcome = json.loads(answer_text(json.dumps(message)))
    assert "refusal" not in outcome, outcome
    if saves:
        in_storage(page, "saveAll", outcome["changed"])
    return outcome["reply"]
