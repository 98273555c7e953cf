"""Operations on the games that a browser holds, run by the test as the page's worker would."""

import json
import subprocess
from functools import cache
from pathlib import Path
from time import time

from osmosis.play.operations.run import answer_text

HERE = Path(__file__).parent


@cache
def _script():
    esbuild = HERE.parents[1] / "node_modules/.bin/esbuild"
    options = ["--bundle", "--global-name=storage", "--define:import.meta.url=location.href"]
    return subprocess.check_output([esbuild, HERE / "storage.js", *options], text=True)


def in_storage(page, function, argument=None):
    """Calls a function of storage.js."""
    return page.evaluate(
        f"(given) => {{ {_script()}; return storage.{function}(given) }}", argument
    )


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
