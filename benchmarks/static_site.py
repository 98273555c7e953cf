"""A first visit to what `osmosis site` writes: python -m benchmarks.static_site

The line carries 9 Mbit/s with a round trip of 40 ms, from a file server that compresses nothing.
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.line import line_to
from benchmarks.offline import DRAW, browser_at
from benchmarks.page import BYTES_A_SECOND
from benchmarks.visitor import spread
from osmosis.site.folder import write_site
from osmosis.site.pages import Site
from tests.file_server import FileServer

VISITS = 5


def main() -> None:
    tables, cards = [], []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(Site(is_static=True), site := Path(folder, "site"))
        with FileServer(site) as host, line_to(host.port) as line:
            line.round_trip, line.bytes_a_second = 0.04, BYTES_A_SECOND
            url = f"http://127.0.0.1:{line.port}"
            for visit in range(VISITS):
                with browser_at(playwright, Path(folder, str(visit)), url) as page:
                    line.bytes_down = 0
                    page.goto("/", wait_until="commit")
                    tables.append(page.evaluate("playable") / 1000)
                    page.evaluate(DRAW)
                    cards.append(page.evaluate("performance.now()") / 1000)
                    fetched = line.bytes_down
    print(f"The cards are dealt: {spread(tables)}")
    print(f"The first card is turned, on {fetched / 1e6:.1f} MB: {spread(cards)}")


if __name__ == "__main__":
    main()
