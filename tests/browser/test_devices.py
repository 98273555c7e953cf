"""A second device, with no sign-up, and a browser that forgets."""

import datetime

import pytest
from playwright.sync_api import expect

from osmosis import Game
from osmosis.analysis.daily import daily_deal
from tests.browser.offline import (
    delete_all,
    invitation,
    join,
    made_ready,
    on_server,
    sync,
)
from tests.browser.player import after
from tests.lines import on_the_way
from tests.waiting import eventually

REFUSE_TO_STORE = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }
}"""
AN_HOUR_FAST = "{ const {now} = Date; Date.now = () => now() + 3_600_000 }"


def test_a_device_joins_is_followed_is_removed_and_is_told(visit):
    laptop = visit(own := after("osmosis", 7, "draw"), before=lambda page: page.clock.install())
    phone = visit(path="/?rules=osmosis&date=2024-02-29")
    phone.play(Game("osmosis", daily_deal("osmosis", datetime.date(2024, 2, 29))), ["draw"])
    link = invitation(laptop)
    phone.menu("Your data")
    phone.button("Use a link…").click()
    phone.sheet.get_by_label("The link").fill(f" {link} ")
    phone.button("Next").click()
    phone.button("Join").click()
    phone.is_told("Joined")
    phone.sees(own)
    phone.play(own, ["draw"])
    sync(phone)
    laptop.page.clock.fast_forward(21_000)
    laptop.sees(own)

    laptop.menu("Your data")
    expect(laptop.sheet.get_by_role("listitem")).to_have_count(2)
    laptop.button("Remove…").click()
    expect(laptop.sheet).to_contain_text("Device 2: Chrome on Linux")
    laptop.button("Remove").click()
    laptop.is_told("no longer shares")
    phone.play(own, ["draw"])
    sync(phone)
    assert sorted(on_server(phone)) == [(None, 1), (None, 3)]
    assert sorted(on_server(laptop)) == [(None, 1), (None, 2)]
    phone.open().is_told("This device was removed")


@pytest.mark.slow
def test_after_a_join_that_was_cut_short_both_show_the_game_of_the_host(visit, line):
    path = "/?rules=klondike&deal=5"
    laptop, phone = visit(path=path, at=line), visit(after("osmosis", 7, "draw"), at=line)
    laptop.play(game := Game("klondike", 5), ["draw"])
    phone.page.goto(invitation(laptop))

    def cut_syncs(route):
        phone.page.route("**/api/sync", lambda sync: sync.abort())
        route.continue_()

    phone.page.route("**/api/join", cut_syncs)
    phone.button("Join").click()
    phone.is_told("have not all arrived")
    phone.page.unroute("**/api/sync")
    phone.is_told("Joined")
    sync(laptop)
    for player in (phone, laptop):
        player.sees(game)


@pytest.mark.slow
def test_a_guests_older_game_takes_neither_table_from_a_new_deal(visit):
    phone, laptop = visit(after("osmosis", 7, "draw")), visit(game := Game("osmosis", 18))
    join(phone, invitation(laptop))
    sync(laptop)
    for player in (phone, laptop):
        player.sees(game)
        player.open().sees(game)


@pytest.mark.slow
def test_a_browser_that_blocks_storage_does_not_use_up_the_link(visit):
    link = invitation(visit(game := after("osmosis", 7, "draw")))
    blocked = visit(script="indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    blocked.page.goto(link)
    blocked.button("Join").click()
    expect(blocked.sheet.get_by_role("status")).to_contain_text("blocks storage")
    join(phone := visit(), link)
    phone.sees(game)


@pytest.mark.slow
@pytest.mark.parametrize("is_full", [False, True], ids=["room", "storage full"])
def test_everything_is_deleted_once_the_page_says_so(visit, line, is_full):
    friends = {"challenges": {"osmosis 7": [{"moves": 777, "seconds": 9, "helped": False}]}}
    player = visit(after("osmosis", 7, "draw"), at=line, settings=friends)
    sync(player)
    player.page.evaluate("localStorage['osmosis.unsaved.0123456789abcdef'] = '{}'")
    if is_full:
        player.page.evaluate(REFUSE_TO_STORE)
    line.slow_down(0 if is_full else 4)
    delete_all(player)
    expect(player.sheet if is_full else player.message).to_contain_text("Everything is deleted")
    line.mend()
    assert (on_server(player), player.results()) == ([], [])
    left = player.page.evaluate("JSON.stringify(localStorage)")
    assert "777" not in left
    assert "unsaved" not in left


@pytest.mark.slow
def test_a_joined_device_outlasts_the_loss_of_its_cookies_or_of_its_storage(visit, server):
    laptop, phone = visit(game := after("osmosis", 7, "draw")), visit()
    join(phone, invitation(laptop))
    phone.sees(game)
    page = phone.page
    page.context.clear_cookies()
    phone.open().sees(game)
    phone.play(game, ["draw"])
    sync(phone)
    assert on_server(laptop) == [(None, 2)]

    page.goto("/robots.txt")
    kinds = "indexeddb,local_storage,service_workers,cache_storage"
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin", {"origin": server.url, "storageTypes": kinds}
    )
    phone.open().sees(game)

    phone.menu("Your data")
    phone.button("Leave…").click()
    phone.button("Leave").click()
    phone.is_told("This device has left")
    phone.play(game, ["draw"])
    sync(phone)
    assert (on_server(phone), on_server(laptop)) == ([(None, 3)], [(None, 2)])


@pytest.mark.slow
def test_a_fast_clock_neither_outranks_a_win_nor_deletes_a_game_that_it_never_saw(visit, line):
    laptop = made_ready(visit(on_the_way("osmosis", -12), at=line))
    phone = made_ready(visit(at=line, script=AN_HOUR_FAST))
    join(phone, invitation(laptop))
    phone.sees(on_the_way("osmosis", -12))

    line.cut()
    phone.menu("Restart")
    phone.has_made(0)
    phone.play(Game("osmosis", 18), ["draw", "8C"])
    laptop.button("Finish the game").click()
    laptop.is_told("You won!")
    line.mend()
    for player in (laptop, phone):
        sync(player)
    phone.is_told("The other is in History")
    phone.has_made(laptop.stored()["played"])
    assert phone.results() == ["won"]

    line.cut()
    delete_all(phone)
    phone.is_told("deleted here")
    laptop.open("/?rules=klondike&deal=5").play(game := Game("klondike", 5), ["draw"])
    line.mend()
    for player in (laptop, phone, laptop):
        sync(player)
    for player in (laptop, phone):
        eventually(player.results, [None].__eq__)
    laptop.sees(game)
