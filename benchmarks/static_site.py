"""A first visit to what `osmosis site` writes, and a cold start offline. `analysis` runs this.

The line carries 9 Mbit/s with a round trip of 40 ms, from a file server that compresses nothing.
"""

import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Playwright

from benchmarks.line import line_to
from benchmarks.offline import DRAW, browser_at, cold_starts, get_ready, report
from benchmarks.page import BYTES_A_SECOND
from tests.file_server import FileServer
from tests.serving import OSMOSIS


def write(python: str, folder: Path) -> None:
    subprocess.run([python, *OSMOSIS[1:], "site", folder], check=True, capture_output=True)


def starts(playwright: Playwright, pythons: list[str], visits: int) -> None:
    """The builds take turns, so that a noisy machine slows both alike."""
    tables: list[list[float]] = [[] for _ in pythons]
    cards: list[list[float]] = [[] for _ in pythons]
    with tempfile.TemporaryDirectory() as folder:
        with ExitStack() as network:
            lines, ready = [], []
            for index, python in enumerate(pythons):
                write(python, site := Path(folder, str(index)))
                host = network.enter_context(FileServer(site))
                lines.append(network.enter_context(line_to(host.port)))
            for visit, index in ((v, i) for v in range(visits) for i in range(len(pythons))):
                line = lines[index]
                line.round_trip, line.bytes_a_second = 0.04, BYTES_A_SECOND
                build = Path(folder, f"{index}-{visit}"), f"http://127.0.0.1:{line.port}"
                with browser_at(playwright, *build) as page:
                    page.goto("/", wait_until="commit")
                    tables[index].append(page.evaluate("playable") / 1000)
                    page.evaluate(DRAW)
                    cards[index].append(page.evaluate("performance.now()") / 1000)
                    if not visit:
                        line.bytes_a_second = float("inf")
                        get_ready(page)
                        ready.append(build)
        report("A first visit to a static site, until the cards are dealt", tables)
        report("and until the first card is turned", cards)
        cold_starts(playwright, ready, visits)
