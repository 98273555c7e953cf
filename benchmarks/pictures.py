"""Retakes the README's picture, and the ones that other sites show with a link to a game."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from osmosis.site.pages import GAMES
from tests import chromium
from tests.lines import WINNING_LINES
from tests.serving import Server

WEB = Path(__file__).parents[1] / "src/osmosis/web"
README_PICTURE = Path(__file__).parents[1] / "docs/images/table.webp"
PREVIEW, LAPTOP, PHONE = (1200, 630), (1366, 768), (375, 768)
MOVES = {"osmosis": 30, "peek": 17, "peek-3": 11, "canfield": 25, "klondike": 30}


def picture(
    browser: Browser, url: str, rules: str, size: tuple[int, int], theme: str, hint: bool = False
) -> Image.Image:
    deal, moves = WINNING_LINES[rules]
    with browser.new_context(base_url=url, viewport={"width": size[0], "height": size[1]}) as tab:
        settings = f'{{"guided": true, "speed": "none", "timer": false, "theme": "{theme}"}}'
        tab.add_init_script(f"localStorage['osmosis.settings'] = '{settings}'")
        game = tab.request.post("/api/games", data={"rules": rules, "deal": deal}).json()
        played = {"version": 0, "moves": moves[: MOVES[rules]]}
        tab.request.post(f"/api/games/{game['id']}/moves", data=played)
        (page := tab.new_page()).goto(f"/?rules={rules}")
        page.locator(".pile.stock").wait_for()
        if hint:
            page.get_by_role("button", name="Hint").click()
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
            theme = "green" if game.alias else "dark"
            preview = picture(browser, server.url, game.id, PREVIEW, theme)
            preview.save(WEB / f"previews/{game.id}.jpg", quality=80, optimize=True)
        both = Image.new("RGBA", (LAPTOP[0] + 24 + PHONE[0], LAPTOP[1]))
        both.paste(picture(browser, server.url, "osmosis", LAPTOP, "dark", hint=True))
        both.paste(picture(browser, server.url, "peek-3", PHONE, "light"), (LAPTOP[0] + 24, 0))
        both.save(README_PICTURE, quality=88)


if __name__ == "__main__":
    main()
