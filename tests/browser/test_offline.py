"""Getting ready to play with no server, and playing so."""

import json
import re

import pytest
from playwright.sync_api import expect

from osmosis import Game, solve
from tests.browser.offline import SAVE_DATA, made_ready, on_server, settings_say, sync
from tests.browser.player import after
from tests.lines import LOST_GAME, WINNING_LINES, on_the_way
from tests.waiting import eventually

LINE = WINNING_LINES["osmosis"].moves
NOTE_PERSIST = "navigator.storage.persist = async () => { window.isLasting = true }"
CACHED_BEGINNINGS = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const files = await cache.matchAll();
  return Promise.all(files.map(async (file) => (await file.text()).slice(0, 40)));
}"""


def test_a_game_is_won_offline_and_counted_once_after_the_browser_is_killed(new_device, line):
    device = new_device()
    made_ready(device.start(game := on_the_way("osmosis", -12)))
    device.close()
    line.cut()

    player = device.start(script=NOTE_PERSIST)
    player.sees(game)
    expect(player.page.get_by_role("img", name="Offline")).to_be_visible()
    player.play(game, LINE[-12:])
    player.is_told("You won!")
    assert player.page.evaluate("window.isLasting")
    device.kill()

    player = device.start()
    player.is_told("You won!")
    line.mend()
    eventually(lambda: on_server(player), [("won", len(LINE))].__eq__)  # by itself


@pytest.mark.slow
def test_every_screen_works_with_the_server_gone(visit, line):
    player = made_ready(visit(after("osmosis-3", 4, " ".join(LOST_GAME)), at=line))
    line.cut()
    player.open().menu("Review")
    player.is_told("Lost at move 35")
    player.button("Done").click()
    player.button("New game").click()
    player.button("Deal").click()
    player.has_made(0)
    deal = player.ask("resume", rules="osmosis-3")["deal"]
    assert solve(Game("osmosis-3", deal)).verdict == "winnable"
    for name in ("Peek", "Canfield", "Klondike"):
        player.button(name).click()
        expect(player.page.locator("#rules")).to_contain_text(name)
        player.tap("draw")
        player.has_made(1)
        player.menu("How to play")
        expect(player.sheet.locator(".picture").first).to_be_visible()
        player.close_sheet()
    player.open("/?puzzle=1").is_told("The first card that fits loses")
    player.page.goto("/privacy")
    player.page.get_by_text("Peek Solitaire").dispatch_event("click")
    expect(player.page.locator("#rules")).to_contain_text("Peek")
    player.menu("Your data")
    with player.page.expect_download() as download:
        player.button("Export").click()
    exported = json.loads(download.value.path().read_text())["games"]

    line.mend()
    sync(player)
    copy = player.page.request.get("/api/export").json()["games"]
    assert [game["id"] for game in copy] == [game["id"] for game in exported]
    assert len(copy) == 4


@pytest.mark.slow
def test_under_save_data_python_waits_to_be_asked_for_and_moves_wait_through_a_reload(visit, line):
    game = Game("osmosis", 18)
    player = visit(game, at=line, script=SAVE_DATA, before=lambda page: page.clock.install())
    player.play(game, ["8C"])
    player.page.clock.fast_forward(10 * 60_000)
    line.answer(521, at="/api/")
    player.tap("draw")
    player.tap("draw")
    expect(player.page.locator("#outage")).to_contain_text("not made yet")
    player.page.reload()
    player.has_made(1)
    line.mend()
    player.sees(on_the_way("osmosis", 3))
    expect(player.page.locator("#outage")).to_be_empty()
    expect(player.page.locator("#time")).to_have_text(re.compile(r"^1\d:"))
    player.page.reload()
    player.sees(on_the_way("osmosis", 3))

    player.menu("Settings")
    expect(player.sheet).to_contain_text("needs a download")
    assert not [path for path in line.asked if path.endswith(".bin")]
    player.button("Download").click()
    player.close_sheet()
    made_ready(player)


@pytest.mark.slow
def test_a_proxys_page_is_taken_neither_for_python_nor_for_a_script(visit, line):
    line.answer(200, at=".bin")
    player = visit(game := Game("osmosis", 18), at=line)
    settings_say(player, "not ready to play offline")
    player.play(game, LINE[:3])

    line.answer(200, at="memory-database")  # a script that only the service worker fetches
    player.menu("Settings")
    player.button("Download").click()
    eventually(lambda: any("memory-database" in path for path in line.asked))
    expect(player.sheet).to_contain_text("not ready to play offline")
    line.mend()
    player.button("Download").click()
    player.close_sheet()
    files = made_ready(player).page.evaluate(CACHED_BEGINNINGS)
    assert len(files) > 10
    assert not [start for start in files if "<title>Proxy" in start]
    player.forget_complaints()  # Chromium has its own say about a file that fails its check


def test_the_game_can_be_installed(visit):
    player = visit()
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        size = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
        assert icon["sizes"].startswith(f"{player.page.evaluate(size, icon['src'])}x")
    player.page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
      prompt: async () => { document.title = "Asked" }}))""")
    player.menu("Install as an app")
    expect(player.page).to_have_title("Asked")
