"""Retakes the pictures in the docs, and the ones that other sites show with a link to a game."""

import datetime
import io
import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from osmosis.engine.setup import Setup
from osmosis.site.pages import GAMES
from tests import chromium
from tests.browser.player import SETTLED_IN, Player, played_out
from tests.lines import WINNING_LINES, on_the_way
from tests.serving import Server

Scene = Callable[[Player], None]

PREVIEWS = Path(__file__).parents[1] / "src/osmosis/web/previews"
IMAGES = Path(__file__).parents[1] / "docs/images"
PREVIEW, LAPTOP, PHONE = (1200, 630), (1366, 768), (375, 768)
# A preview is taken in a larger window of its shape, where the toolbar needs only one line.
PREVIEWED = (1400, 735)
IN_THE_DOCS = (960, 540)
MOVES = {"osmosis": 44, "peek": 19, "peek-3": 17, "canfield": 56, "klondike": 30}
TODAY = datetime.datetime(2027, 1, 1, 12)  # fixed, so that Today always shows the same deals


def in_play(rules: str, player: Player) -> None:
    player.store(on_the_way(rules, MOVES[rules]))
    player.open(f"/?rules={rules}")


def hint(player: Player) -> None:
    in_play("osmosis", player)
    player.button("Hint").click()
    player.page.locator(".advised").first.wait_for()


def rule(player: Player) -> None:
    player.store(on_the_way("osmosis", 30))
    player.open().tap("QS")
    player.is_told("must wait")


def today(player: Player) -> None:
    player.page.clock.set_system_time(TODAY)
    in_play("osmosis", player)
    player.button("Today").click()
    expect(player.sheet).to_contain_text("Warm-up")


def learn(player: Player) -> None:
    in_play("osmosis", player)
    player.button("Learn").click()
    player.sheet.locator(".card:visible").first.wait_for()


def review(player: Player) -> None:
    player.store(played_out("osmosis", 11))
    player.open().menu("Review this game")
    player.button("Answer").click()
    while "Of 100 ways" not in player.message.inner_text():
        player.button("Next").click()


def win(player: Player) -> None:
    player.store(on_the_way("osmosis", -1))
    player.open().tap(WINNING_LINES["osmosis"].moves[-1])
    player.button("Put aside").wait_for()


def setup(player: Player) -> None:
    game = played_out("osmosis", 19)
    table = "\n".join(Setup(game.rule_set, game.position, ()).lines())
    player.open(f"/?{urlencode({'setup': 'osmosis', 'table': table})}")
    player.button("Can it be won?").wait_for()


def picture(browser: Browser, url: str, scene: Scene, size: tuple[int, int]) -> Image.Image:
    with browser.new_context(base_url=url, viewport={"width": size[0], "height": size[1]}) as tab:
        settings = json.dumps(SETTLED_IN | {"timer": False})
        tab.add_init_script(f"localStorage['osmosis.settings'] = '{settings}'")
        scene(Player(page := tab.new_page()))
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/games.db") as server,
        sync_playwright() as playwright,
    ):
        take = partial(picture, chromium.launch(playwright), server.url)
        for scene in (rule, today, learn, review, win, setup):
            screen = take(scene, LAPTOP).resize(IN_THE_DOCS, Image.Resampling.LANCZOS)
            screen.save(IMAGES / f"{scene.__name__}.webp", quality=80)
        both = Image.new("RGBA", (LAPTOP[0] + 24 + PHONE[0], LAPTOP[1]))
        both.paste(take(hint, LAPTOP))
        both.paste(take(partial(in_play, "peek-3"), PHONE), (LAPTOP[0] + 24, 0))
        both.save(IMAGES / "table.webp", quality=88)
        for game in GAMES:
            preview = take(partial(in_play, game.id), PREVIEWED)
            preview = preview.resize(PREVIEW, Image.Resampling.LANCZOS)
            preview.save(PREVIEWS / f"{game.id}.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
