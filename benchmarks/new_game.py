"""How soon New game answers, for a new player and for one who has played most of a list of deals.

python -m benchmarks.new_game [--rules osmosis-3] [--games 5000]
"""

import argparse
import asyncio
import json
import tempfile
from dataclasses import replace
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from benchmarks.offline import get_ready
from benchmarks.page import GUIDE_SEEN
from benchmarks.visitor import spread, visiting
from osmosis import Game
from osmosis.analysis.levels import ready_deals
from osmosis.play.document import new_document
from osmosis.play.operations.run import to_json
from osmosis.play.results import apply_counting
from osmosis.play.rows import row_of
from tests import chromium
from tests.browser.player import Player
from tests.browser.storage import in_storage
from tests.serving import Server

SAMPLES = 12

# From the press on Deal until the sheet has closed on the new table.
DEAL = """() => new Promise((done) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (!document.querySelector("dialog")) done((performance.now() - began) / 1000);
  }).observe(document.body, {childList: true});
  document.querySelector("dialog .primary").click();
})"""


async def by_the_api(port: int, rules: str, games: int) -> None:
    times, deals = [], set()
    async with visiting(port) as player:
        for number in range(games):
            # One network may not deal so fast, so each game claims to come from another.
            player.headers = f"X-Forwarded-For: 192.0.{number // 250}.{number % 250}\r\n"
            began = perf_counter()
            await player.deal(rules=rules)
            times.append(perf_counter() - began)
            deals.add(player.game["deal"])
    print(f"The API, a player's first games: {spread(times[1:101])}")
    print(f"The API, up to game {games:,}: {spread(times[-100:])}")
    print(f"{len(deals):,} different deals in {games:,} games", flush=True)


def played_rows(rules: str, games: int) -> list[object]:
    """Each was given up after a pass through the stock, and has been judged."""
    rows = []
    for at, deal in enumerate(ready_deals(rules, "winnable")[:games], 1):
        game = Game(rules, deal)
        while game.position.talon.stock:
            game.play("draw")
        doc = apply_counting(
            replace(new_document(game, "regular", at, "winnable"), replaced=True), at
        )
        assert doc.result
        rows.append(row_of(replace(doc, result=doc.result._replace(loss="gave-up"))))
    return list(json.loads(to_json(rows)))


def offline(browser: Browser, url: str, rules: str, games: int) -> None:
    with browser.new_context(base_url=url) as context:
        context.add_init_script(f"if (location.host) {{ {GUIDE_SEEN} }}")
        context.set_default_timeout(120_000)
        player = Player(page := context.new_page()).open(f"/?rules={rules}")
        get_ready(page)
        context.set_offline(True)
        in_storage(page, "saveAll", played_rows(rules, games))
        times = []
        for _ in range(SAMPLES + 1):
            page.wait_for_timeout(1800)  # until the last deal's cards have landed
            page.keyboard.press("n")
            player.button("Deal").wait_for()
            page.wait_for_timeout(300)  # until the sheet has risen
            times.append(page.evaluate(DEAL))
        print(f"The page, offline, after {games:,} games: {spread(times[1:])}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="osmosis-3")
    parser.add_argument("--games", type=int, default=5_000)
    parser.add_argument("--only", choices=["api", "page"])
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/games.db") as server:
        if asked.only != "page":
            asyncio.run(by_the_api(server.port, asked.rules, asked.games))
        if asked.only != "api":
            with sync_playwright() as playwright:
                browser = chromium.launch(playwright)
                for games in (0, asked.games):
                    offline(browser, server.url, asked.rules, games)


if __name__ == "__main__":
    main()
