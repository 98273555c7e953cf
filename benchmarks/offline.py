"""Playing on the device, in Chromium: python -m benchmarks.offline [OTHER/.venv/bin/python]

Given another build, the two take turns, so that a noisy machine slows both alike.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from time import perf_counter

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.line import line_to
from benchmarks.page import GUIDE_SEEN, WATCH_FOR_THE_DEAL
from benchmarks.visitor import percentile, spread
from osmosis import Game, solve
from tests import chromium
from tests.serving import Server

DRAWS, COLD_STARTS, HINT_GAMES = 40, 9, 4

# From the key to the end of the frame in which the drawn card has a face.
DRAW = """() => new Promise((done) => {
  const faces = () => document.querySelectorAll("#cards [data-card]").length;
  const [began, before] = [performance.now(), faces()];
  const watcher = new MutationObserver(() => {
    if (faces() === before) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - began) / 1000)));
  });
  watcher.observe(document.body, {subtree: true, attributeFilter: ["data-card"]});
  dispatchEvent(new KeyboardEvent("keydown", {key: "d"}));
})"""
# A card that was seen before turns at once, so a start is timed until Python has made the move.
WATCH_FOR_A_MOVE = """window.moved = new Promise((done) => {
  const {postMessage} = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (String(message.argumentList?.[0]?.value).includes('"operation":"moves"'))
      this.addEventListener("message", ({data}) => data.id === message.id && done());
    postMessage.call(this, message, ...rest);
  };
})"""


@contextmanager
def browser_at(playwright: Playwright, profile: Path, url: str) -> Iterator[Page]:
    """A cold start of the browser, with whatever the profile holds."""
    path = chromium.find(playwright)
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=path, args=chromium.FLAGS, base_url=url
    ) as context:
        context.add_init_script(f"if (location.host) {{ {GUIDE_SEEN}; {WATCH_FOR_THE_DEAL} }}")
        yield context.new_page()


def show(page: Page, address: str) -> None:
    page.goto(address)
    page.evaluate("playable")


def get_ready(page: Page) -> None:
    page.keyboard.press("s")
    page.get_by_text("This device is ready to play offline").wait_for(timeout=120_000)
    page.keyboard.press("Escape")


def report(what: str, times: list[list[float]]) -> None:
    for name, taken in zip((what, "  the other build"), times, strict=False):
        print(f"{name}: {spread(taken)}", flush=True)


def draws(where: str, pages: list[Page]) -> None:
    """The first few are not timed, so that each build has settled on who answers."""
    times: list[list[float]] = [[] for _ in pages]
    for number in range(-8, DRAWS):
        for page, taken in zip(pages, times, strict=True):
            is_redeal = "empty" in str(page.locator(".pile.stock").get_attribute("aria-label"))
            took = page.evaluate(DRAW)
            taken += [] if is_redeal or number < 0 else [took]
            page.wait_for_timeout(300)
    report(f"A drawn card's face, {where}", times)


def cold_starts(playwright: Playwright, builds: list[tuple[Path, str]], times: int) -> None:
    tables: list[list[float]] = [[] for _ in builds]
    cards: list[list[float]] = [[] for _ in builds]
    for index, build in list(enumerate(builds)) * times:
        with browser_at(playwright, *build) as page:
            page.add_init_script(WATCH_FOR_A_MOVE)
            page.goto("/", wait_until="commit")
            tables[index].append(page.evaluate("playable") / 1000)
            page.evaluate(DRAW)
            page.evaluate("moved")
            cards[index].append(page.evaluate("performance.now()") / 1000)
            page.keyboard.press("u")
            page.wait_for_timeout(500)
    report("Offline, from a cold start to the table", tables)
    report("and to the first card turned", cards)


def play(page: Page, game: Game, moves: tuple[str, ...]) -> None:
    for move in moves:
        source = next((play.source for play in game.view().plays if play.move == move), "d")
        page.keyboard.press("w" if source == "waste" else source[-1])
        game.play(move)
        page.locator("#moves").get_by_text(str(len(game.moves)), exact=True).wait_for()


def hints(page: Page) -> list[float]:
    """At random points of winnable games of draw three, each after a move."""
    chance, times = Random(1), []
    games = (Game("osmosis-3", deal) for deal in range(1, 999))
    for game in (game for game in games if solve(game).moves):
        show(page, f"/?rules=osmosis-3&deal={game.deal}")
        page.wait_for_timeout(2500)
        for _ in range(8):
            play(page, game, solve(game).moves[: chance.randrange(1, 9)])
            began = perf_counter()
            page.keyboard.press("h")
            page.locator(".advised").first.wait_for()
            times.append(perf_counter() - began)
        if len(times) == 8 * HINT_GAMES:
            break
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="*")
    pythons = [sys.executable, *parser.parse_args().python]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        with ExitStack() as browsers, ExitStack() as network:
            lines, builds, pages = [], [], []
            for number, python in enumerate(pythons):
                server = network.enter_context(Server(f"{folder}/{number}.db", python=python))
                lines.append(network.enter_context(line_to(server.port)))
                builds.append((Path(folder, str(number)), f"http://127.0.0.1:{lines[-1].port}"))
                pages.append(browsers.enter_context(browser_at(playwright, *builds[-1])))
                show(pages[-1], "/")
                get_ready(pages[-1])
            print(f"All that a first visit fetches: {lines[0].bytes_down / 1e6:.2f} MB")
            draws("on loopback", pages)
            for line in lines:
                line.round_trip = 0.2
            draws("at a 200 ms round trip", pages)
            network.close()
            draws("offline", pages)
        cold_starts(playwright, builds, COLD_STARTS)
        with browser_at(playwright, *builds[0]) as page:
            times = hints(page)
        print(f"Hints, offline: {spread(times)}; 95% within {percentile(times, 0.95)}")


if __name__ == "__main__":
    main()
