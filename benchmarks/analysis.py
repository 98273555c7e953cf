"""Analysis in the page, with no server: python -m benchmarks.analysis [OTHER/.venv/bin/python]

Each build's own download of Python runs in Chromium. The deals are ones that nothing was tuned on.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count, islice
from pathlib import Path
from random import Random
from time import sleep
from typing import Any, TypeAlias

from playwright.sync_api import Playwright, sync_playwright

from benchmarks import static_site, timed
from benchmarks.offline import browser_at, get_ready, show
from benchmarks.reviews import played_out
from benchmarks.visitor import percentile
from osmosis import Game, solve
from osmosis.analysis.analysts import solver_for
from osmosis.engine.catalog import RULE_SETS
from tests import chromium
from tests.browser.storage import in_storage, store
from tests.file_server import FileServer
from tests.serving import running

Python: TypeAlias = Callable[..., Any]  # calls a function of `timed` by its name

PARTS = ("solving", "advice", "others", "starts", "memory")
RULES = ("osmosis", "osmosis-3", "peek-3", "klondike", "klondike-3", "klondike-3-vegas", "canfield")
FIRST_DEAL, FIRST_LISTED, BUDGET = 3_000_001, 3_000, 20_000
HARDEST_REVIEW = Game("canfield", 200_032)  # six searches, each of a million positions
PYODIDE = Path(__file__).parents[1] / "node_modules/pyodide"
START = """async (timed) => {
  const {loadPyodide} = await import("/pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({stdLibURL: "/modules.zip"});
  pyodide.runPython("import importlib.util as it; it.find_spec('entry') and __import__('entry')");
  pyodide.runPython(timed);
  window.call = pyodide.globals.get("call");
}"""


def native(name: str, *arguments: object) -> Any:
    return getattr(timed, name)(*arguments)


@contextmanager
def in_the_page(playwright: Playwright, python: str) -> Iterator[Python]:
    where = [python, "-P", "-c", "import osmosis; print(osmosis.__path__[0])"]
    package = Path(subprocess.check_output(where, text=True).strip())
    packed = next(package.glob("built/public/static/modules-*.bin")).read_bytes()
    is_gzip = packed.startswith(b"\x1f\x8b")  # as it was in release 2.0
    with tempfile.TemporaryDirectory() as folder, chromium.launch(playwright) as browser:
        Path(folder, "modules.zip").write_bytes(zlib.decompress(packed, 31 if is_gzip else -15))
        Path(folder, "pyodide").symlink_to(PYODIDE)
        Path(folder, "index.html").touch()
        with FileServer(Path(folder)) as host:
            (page := browser.new_page()).goto(host.url)
            page.evaluate(START, Path(timed.__file__).read_text())
        yield lambda name, *arguments: json.loads(
            page.evaluate("(given) => call(...given)", [name, json.dumps(arguments)])
        )


def winnable(rules: str) -> Iterator[Game]:
    """Such deals as a player gets unless they ask for others."""
    if listed := solver_for(RULE_SETS[rules]).listed_deals:
        return (Game(rules, deal) for deal in listed(RULE_SETS[rules])[FIRST_LISTED:])
    games = (Game(rules, deal) for deal in count(FIRST_DEAL))
    return (game for game in games if solve(game, BUDGET).moves)


def carelessly_lost(rules: str, how_many: int) -> list[tuple[object, ...]]:
    lost = (game for game in map(played_out, winnable(rules)) if not game.is_won)
    return [(rules, game.deal, game.moves) for game in islice(lost, how_many)]


def half_played(rules: str, how_many: int) -> list[tuple[object, ...]]:
    """One position of each game, so that none gains from what was worked out for another."""
    chance, games = Random(1), map(played_out, islice(winnable(rules), how_many))
    return [(rules, game.deal, game.moves[: chance.randrange(len(game.moves))]) for game in games]


def report(what: str, results: list[tuple[float, bool]]) -> None:
    seconds = [took for took, _ in results]
    undecided = sum(not is_decided for _, is_decided in results)
    print(
        f"{what}: {len(results)}, half within {percentile(seconds, 0.5)},"
        f" 95% within {percentile(seconds, 0.95)}, slowest {percentile(seconds, 1)}"
        + (f", {undecided} undecided" if undecided else ""),
        flush=True,
    )


def solving(pages: list[Python], games: int) -> None:
    for rules in RULES:
        deals = games * 5 if RULE_SETS[rules].family == "osmosis" else games // 5
        own, here, *other = (
            python("solving", rules, FIRST_DEAL, deals, BUDGET) for python in (native, *pages)
        )
        print(
            f"Solving {deals} deals of {rules}: {here:.2f} s, {here / own:.1f} times the native"
            + "".join(f"; {took / here:.0f} times faster than the other build" for took in other),
            flush=True,
        )


def advice(pages: list[Python], games: int) -> None:
    """The other build gets a tenth of the games and no longer searches, which may take minutes."""
    for what, operation, cases in (
        ("A hint in draw three", "hint", half_played("osmosis-3", games)),
        ("The review of a lost Canfield deal", "review", carelessly_lost("canfield", games)),
    ):
        report(what, [pages[0]("asking", operation, *case, True) for case in cases])
        for other in pages[1:]:
            few = cases[: games // 10 or 1]
            report("  the other build", [other("asking", operation, *case, False) for case in few])


def others(page: Python, games: int, rule_sets: list[str]) -> None:
    for rules in rule_sets:
        half, lost = half_played(rules, games), carelessly_lost(rules, games)
        for operation, cases in (
            ("hint", half),
            ("solution", half),
            ("moves_to_keep", lost[::2]),  # other games than the reviews, which would gain from it
            ("review", lost[1::2]),
        ):
            report(f"{rules}, {operation}", [page("asking", operation, *it, True) for it in cases])
        for level in (None, "easy", "tricky"):
            times = [page("dealing", rules, level) for _ in range(games // 4 or 1)]
            report(f"{rules}, a new {level or 'usual'} deal", times)


def memory(playwright: Playwright, site: Path, profile: Path) -> None:
    with FileServer(site) as host, browser_at(playwright, profile, host.url) as page:
        show(page, "/")
        get_ready(page)
        store(page, game := played_out(HARDEST_REVIEW))
        [row] = (row for row in in_storage(page, "rows") if row["rules"] == game.rules)
        assert page.context.browser
        devtools = page.context.browser.new_browser_cdp_session()

        def megabytes() -> int:
            found, processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"], running()
            ids = {process["id"] for process in found if process["type"] == "renderer"}
            # The others hold only the blank tab that the browser opens with.
            return max(processes[pid].kilobytes for pid in ids & processes.keys()) >> 10

        sleep(5)  # for the second worker to start
        sizes = [megabytes()]
        page.goto(f"/?review={row['id']}")
        while not re.search("could not tell|Lost at", page.locator("#message").inner_text()):
            sleep(0.25)
            sizes.append(megabytes())
        sleep(10)
        after = megabytes()
    print(f"Memory in a hard review: {sizes[0]} MB, at most {max(sizes)} MB, then {after} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="?")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", type=int, default=100, help="`others` takes a fifth as many")
    parser.add_argument("--rules", nargs="+", default=RULES, help="for `others`")
    parser.add_argument("--visits", type=int, default=3, help="for `starts`")
    asked = parser.parse_args()
    pythons = [sys.executable, *filter(None, [asked.python])]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        with ExitStack() as stack:
            wanted = pythons if {"solving", "advice"} & {*asked.only} else []
            pages = [stack.enter_context(in_the_page(playwright, python)) for python in wanted]
            if "solving" in asked.only:
                solving(pages, asked.games)
            if "advice" in asked.only:
                advice(pages, asked.games)
        if "others" in asked.only:
            with in_the_page(playwright, sys.executable) as page:  # which remembers no search
                others(page, asked.games // 5, asked.rules)
        if "starts" in asked.only:
            static_site.starts(playwright, pythons, asked.visits)
        if "memory" in asked.only:
            static_site.write(sys.executable, site := Path(folder, "site"))
            memory(playwright, site, Path(folder, "profile"))


if __name__ == "__main__":
    main()
