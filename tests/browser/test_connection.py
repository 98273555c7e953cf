"""A line or a store that fails, and a second tab."""

import pytest
from playwright.sync_api import expect

from osmosis import Game
from tests.browser.offline import delete_all, made_ready, on_server, settings_say, sync
from tests.browser.player import Player
from tests.lines import WINNING_LINES
from tests.waiting import eventually

LINE = WINNING_LINES["osmosis"].moves
FRAIL_STORAGE = """{
  const [{transaction}, {put}] = [IDBDatabase.prototype, IDBObjectStore.prototype];
  IDBDatabase.prototype.transaction = function (...what) {
    window.connection = this;
    return transaction.apply(this, what);
  };
  IDBObjectStore.prototype.put = function (...what) {
    if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, what);
  };
}"""
# What Chromium does to a site whose cookies are blocked.
BLOCKED_STORAGE = """{
  const refuse = () => { throw new DOMException("Denied", "SecurityError") };
  Object.defineProperty(window, "localStorage", {get: refuse});
  IDBFactory.prototype.open = refuse;
  ServiceWorkerContainer.prototype.register = async () => refuse();
}"""
HANG_IN_A_SYNC = """() => new Promise((hangs) => {
  const ask = fetch;
  fetch = (url, more) => String(url).endsWith("sync") ? new Promise(() => hangs()) : ask(url, more);
  dispatchEvent(new Event("online"));
})"""
HIDE = """Object.defineProperty(document, "hidden", {value: true});
  document.dispatchEvent(new Event("visibilitychange"))"""


@pytest.mark.slow
def test_a_ready_device_plays_on_past_a_proxys_pages_and_is_told_when_the_site_moves(visit, line):
    player = made_ready(visit(game := Game("osmosis", 18), at=line))
    for status, move in zip((521, 500, 200), LINE, strict=False):
        line.answer(status)
        player.play(game, [move])
    player.open().button("Klondike").click()
    expect(player.pile("column-7")).to_be_visible()
    expect(player.page.get_by_role("img", name="Offline")).to_be_visible()
    line.mend()
    sync(player)
    assert on_server(player) == [(None, 3)]

    line.answer(301, Location=f"{line.server.url}/")
    player.open()
    expect(player.sheet).to_contain_text("This site has moved")
    with player.page.expect_popup() as opened:
        player.button("Take my games there").click()
    expect(opened.value.get_by_role("button", name="Bring them here")).to_be_visible()
    assert opened.value.url.startswith(line.server.url)
    player.page.close()
    player.forget_complaints()  # the old page's requests were sent to another site


def test_a_closed_database_is_opened_again_and_a_full_one_claims_no_move(visit):
    player = visit(game := Game("osmosis", 18), script=FRAIL_STORAGE)
    for move in LINE[:2]:
        player.page.evaluate("connection.close()")
        player.play(game, [move])
    expect(player.message).to_be_empty()
    player.page.evaluate("isFull = true")
    player.tap("draw")
    player.is_told("storage is full")
    player.sees(game)
    player.page.evaluate("isFull = false")
    player.play(game, ["draw"])
    assert player.stored()["played"] == 3


def test_with_cookies_and_storage_blocked_it_plays_and_says_that_nothing_is_kept(visit, line):
    line.drop_cookies()
    player = visit(path="/?rules=osmosis&deal=18", at=line, script=BLOCKED_STORAGE)
    player.is_told("Your games will be gone when you leave")
    player.play(game := Game("osmosis", 18), LINE[:4])
    player.sees(game)
    settings_say(player, "blocks storage")


@pytest.mark.slow
def test_a_stale_tab_catches_up_a_stuck_one_holds_nothing_up_and_a_closing_one_sends(visit):
    first = visit(game := Game("osmosis", 18))
    sync(first)
    second = Player(first.page.context.new_page()).open()
    second.play(game, ["draw"])
    first.tap("draw")
    first.is_told("moved on in another tab")
    first.sees(game)

    first.page.evaluate(HANG_IN_A_SYNC)
    sync(second)
    second.play(game, ["draw"])
    second.page.evaluate(HIDE)
    second.page.close()
    eventually(lambda: on_server(first), [(None, 2)].__eq__)

    first.store(Game("osmosis", 7))
    first.tap("draw")
    first.button("Go to it").click()
    first.sees(Game("osmosis", 7))
    delete_all(third := Player(first.page.context.new_page()).open())
    third.is_told("deleted")
    first.is_told("That game was deleted")
    first.has_made(0)
