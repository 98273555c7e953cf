"""How soon Statistics opens on a long record: python -m benchmarks.overview [--games 10000]"""

import argparse
import json
import tempfile
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from benchmarks.growth import an_export
from benchmarks.visitor import spread
from osmosis.play.codec import decode
from osmosis.play.operations.run import to_json
from osmosis.play.rows import row_of
from tests import chromium
from tests.browser.player import Player
from tests.browser.storage import in_storage
from tests.serving import Server

SAMPLES = 9


def opening(player: Player) -> float:
    player.button("Menu").click()
    began = perf_counter()
    player.sheet.get_by_role("button", name="Statistics").click()
    player.sheet.locator(".tiles").wait_for()
    seconds = perf_counter() - began
    player.close_sheet()
    return seconds


def rows_of(size: int) -> list[object]:
    """The losses are judged, as they are a while after an import."""
    games = json.loads(json.dumps(an_export(size)))["games"]
    for game in games:
        game["final_home"] = sum(move.isupper() for move in game["moves"].split()) + 1
        game["ending"] |= {"loss": "suit-pick"} if game["final_home"] < 52 else {}
    return list(json.loads(to_json([row_of(decode(game)) for game in games])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    rows = rows_of(parser.parse_args().games)
    expect.set_options(timeout=120_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db") as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(base_url=server.url)
        page.set_default_timeout(120_000)
        page.route("**/api/sync", lambda route: route.abort())  # The first backup is not measured.
        page.goto("/robots.txt")
        in_storage(page, "saveAll", rows)
        player = Player(page).open()
        print(f"The first time, while Python starts: {opening(player):.2f} s")
        print(f"After that: {spread([opening(player) for _ in range(SAMPLES)])}")


if __name__ == "__main__":
    main()
