"""Retakes the README's picture, and the ones that other sites show with a link to a game."""

import io
import json
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from osmosis.site.pages import GAMES
from tests import chromium
from tests.browser.player import SETTLED_IN, Player
from tests.lines import on_the_way
from tests.serving import Server

WEB = Path(__file__).parents[1] / "src/osmosis/web"
README_PICTURE = Path(__file__).parents[1] / "docs/images/table.webp"
PREVIEW, LAPTOP, PHONE = (1200, 630), (1366, 768), (375, 768)
# A preview is taken in a larger window of its shape, where the toolbar needs only one line.
PREVIEWED = (1400, 735)
MOVES = {"osmosis": 44, "peek": 19, "peek-3": 17, "canfield": 56, "klondike": 30}


def picture(
    browser: Browser, url: str, rules: str, size: tuple[int, int], hint: bool = False
) -> Image.Image:
    with browser.new_context(base_url=url, viewport={"width": size[0], "height": size[1]}) as tab:
        settings = json.dumps(SETTLED_IN | {"timer": False})
        tab.add_init_script(f"localStorage['osmosis.settings'] = '{settings}'")
        player = Player(page := tab.new_page())
        player.store(on_the_way(rules, MOVES[rules]))
        player.open(f"/?rules={rules}")
        if hint:
            player.button("Hint").click()
            page.locator(".advised").first.wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for game in GAMES:
            preview = picture(browser, server.url, game.id, PREVIEWED)
            preview = preview.resize(PREVIEW, Image.Resampling.LANCZOS)
            preview.save(WEB / f"previews/{game.id}.jpg", quality=80, optimize=True)
        both = Image.new("RGBA", (LAPTOP[0] + 24 + PHONE[0], LAPTOP[1]))
        both.paste(picture(browser, server.url, "osmosis", LAPTOP, hint=True))
        both.paste(picture(browser, server.url, "peek-3", PHONE), (LAPTOP[0] + 24, 0))
        both.save(README_PICTURE, quality=88)


if __name__ == "__main__":
    main()
