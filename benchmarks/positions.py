"""How long a position takes to answer: `python -m benchmarks.positions [--page]`.

A known position is timed beside a deal. A half-known one is a game as `print` shows it, some way
in. With --page, the half-known tables of Osmosis are also asked in Chromium, on a static site, so
that the page's own Python answers.
"""

import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from urllib.parse import urlencode

from osmosis import Game, chances, solve
from osmosis.engine.setup import Setup

_BUDGET = 20_000
_OSMOSIS = ("osmosis", "osmosis-3", "osmosis-3-strict", "osmosis-limited")


def midgame(rules: str, deal: int) -> Game:
    game = Game(rules, deal)
    while len(game.moves) < deal * 7 % 40 and game.legal_moves():
        game.play(game.legal_moves()[0])
    return game


def spread(seconds: list[float]) -> str:
    return f"{1000 * median(seconds):.1f} ms in the median, {1000 * max(seconds):.0f} at most"


def cpu_times(ask: Callable[[str], object], texts: Iterable[str]) -> str:
    seconds = []
    for text in texts:
        start = process_time()
        ask(text)
        seconds.append(process_time() - start)
    return spread(seconds)


def natively(rules: str) -> None:
    deals = range(1, 41)
    games = [Game(rules, deal) for deal in deals]
    known = [str(Setup(game.rule_set, game.position)) for game in games]
    half_known = [str(midgame(rules, deal)) for deal in deals[: 12 if rules in _OSMOSIS else 3]]
    print(rules)
    print("  a deal:", cpu_times(lambda deal: solve(Game(rules, deal), _BUDGET), map(str, deals)))
    print("  its text:", cpu_times(lambda text: solve(Game(rules, position=text), _BUDGET), known))
    print("  half known:", cpu_times(chances, half_known), flush=True)


def in_the_page() -> None:
    from playwright.sync_api import sync_playwright

    from osmosis.site.folder import write_site
    from osmosis.site.pages import Site
    from tests import chromium
    from tests.file_server import FileServer

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(Site(is_static=True), Path(folder))
        with FileServer(Path(folder)) as host:
            page = chromium.launch(playwright).new_page()
            page.set_default_timeout(120_000)
            page.goto(f"{host.url}/?{urlencode({'setup': 'osmosis', 'table': str(Game(deal=1))})}")
            page.locator(".key[aria-pressed=true]").first.wait_for()
            for rules in _OSMOSIS:
                seconds = []
                for deal in range(1, 9):
                    page.get_by_role("button", name="Paste").click()
                    page.get_by_role("textbox").fill(str(midgame(rules, deal)))
                    page.get_by_role("button", name="Read", exact=True).click()
                    page.locator(".keypad").wait_for()
                    start = perf_counter()
                    page.get_by_role("button", name="Can it be won?").click()
                    page.wait_for_function("document.querySelector('.answer')")
                    seconds.append(perf_counter() - start)
                print(f"{rules}, half known, in the page: {spread(seconds)}", flush=True)


if __name__ == "__main__":
    if "--page" in sys.argv:
        in_the_page()
    else:
        for each in (*_OSMOSIS, "canfield", "klondike", "klondike-3"):
            natively(each)
