"""The page in Chromium: its weight, the time until it can be played, and how it answers input.

python -m benchmarks.page [OTHER/.venv/bin/python] also times first visits to another build.
"""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tests import chromium
from tests.browser.player import Player
from tests.lines import WINNING_LINES, on_the_way
from tests.serving import Server

VISITS = 9
BYTES_A_SECOND = 9_000_000 / 8

GUIDE_SEEN = """localStorage["osmosis.settings"] = '{"guided": true}'"""
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# The stock takes taps from the moment that it is on the table.
WATCH_FOR_THE_DEAL = """window.playable = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector(".pile.stock")) requestAnimationFrame(() => done(performance.now()));
}).observe(document, {childList: true, subtree: true}))"""
# From each release of the pointer until the frame in which a card begins to slide, and the length
# of every frame while cards are moving.
WATCH_THE_CARDS = """() => {
  Object.assign(window, {delays: [], frameTimes: []});
  let released, last;
  addEventListener("pointerup", (event) => { released = event.timeStamp }, true);
  addEventListener("transitionstart", ({propertyName}) => {
    if (released && propertyName === "translate") delays.push(performance.now() - released);
    if (propertyName === "translate") released = 0;
  });
  requestAnimationFrame(function frame(now) {
    if (last) frameTimes.push(now - last);
    last = document.getAnimations().length ? now : 0;
    requestAnimationFrame(frame);
  });
}"""
FRAME_RATE = """async () => {
  let frames = 0;
  for (const end = performance.now() + 5000; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  return frames / 5;
}"""


@contextmanager
def visitor(browser: Browser, round_trip: int) -> Iterator[tuple[Page, list[int]]]:
    """A page with an empty cache on a slow line, and the bytes of each answer that it gets."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        sizes: list[int] = []
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        network.send("Network.enable")
        line = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
        network.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": round_trip, **line}
        )
        yield page, sizes


def first_visits(browser: Browser, urls: list[str]) -> None:
    """The builds take turns, so that the machine's moods fall on all alike."""
    times: dict[str, list[float]] = {url: [] for url in urls}
    weights = {}
    for url in urls * VISITS:
        with visitor(browser, round_trip=100) as (page, sizes):
            page.add_init_script(WATCH_FOR_THE_DEAL)
            page.goto(url)
            times[url].append(page.evaluate("playable"))
            weights[url] = f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} requests"
    for name, url in zip(("First visit", "To the other build"), urls, strict=False):
        print(
            f"{name}: playable on {weights[url]}, headers included, after a median of"
            f" {statistics.median(times[url]):.0f} ms, slowest {max(times[url]):.0f} ms"
        )


def play(browser: Browser, url: str) -> None:
    with visitor(browser, round_trip=200) as (page, _):
        page.add_init_script(f"{GUIDE_SEEN}; {SAVE_DATA}")
        page.goto(f"{url}/?rules=osmosis-3&deal=23", wait_until="networkidle")
        page.wait_for_timeout(1000)
        page.evaluate(WATCH_THE_CARDS)
        for _tap in range(60):
            playable = page.locator('.pile[aria-label*="playable"]')
            (playable.first if playable.count() else page.locator(".pile.stock")).click()
            page.wait_for_timeout(600)
        delays, frames = page.evaluate("[delays, frameTimes]")
    print(
        f"Tap to movement, {len(delays)} taps at a 200 ms round trip: "
        f"median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms"
    )
    late = sum(frame > 25 for frame in frames)
    rate = 1000 / statistics.mean(frames)
    print(f"While cards move: {rate:.1f} frames a second; {late} of {len(frames)} frames late")


def cascade(browser: Browser, url: str) -> None:
    with browser.new_context(base_url=url, viewport={"width": 1440, "height": 900}) as context:
        context.add_init_script(f"if (location.host) {{ {GUIDE_SEEN}; {SAVE_DATA} }}")
        player, (_, line) = Player(context.new_page()), WINNING_LINES["osmosis"]
        player.store(game := on_the_way("osmosis", len(line) - 1))
        player.open("/").page.wait_for_timeout(3000)
        player.type(game, line[-1:])
        player.page.locator(".cascade").wait_for()
        print(f"In a win's cascade: {player.page.evaluate(FRAME_RATE):.1f} frames a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="*")
    pythons = [sys.executable, *parser.parse_args().python]
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        servers = [
            stack.enter_context(Server(f"{folder}/{number}.db", python=python))
            for number, python in enumerate(pythons)
        ]
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        first_visits(browser, [server.url for server in servers])
        play(browser, servers[0].url)
        cascade(browser, servers[0].url)


if __name__ == "__main__":
    main()
