"""A second device, with no sign-up, and a browser that forgets."""

import datetime

import pytest
from playwright.sync_api import expect

from osmosis import Game
from osmosis.analysis.daily import daily_deal
from tests.browser.offline import (
    delete_all,
    eventually,
    invitation,
    join,
    made_ready,
    on_server,
    sync,
)
from tests.browser.player import after
from tests.lines import on_the_way

AN_HOUR_FAST = "{ const {now} = Date; Date.now = () => now() + 3_600_000 }"


def test_a_device_joins_during_the_daily_deal_is_followed_listed_and_put_out(visit):
    laptop = visit(own := after("osmosis", 7, "draw"), before=lambda page: page.clock.install())
    phone = visit(path="/?rules=osmosis&date=2024-02-29")
    phone.play(
        daily := Game("osmosis", daily_deal("osmosis", datetime.date(2024, 2, 29))), ["draw"]
    )
    link = invitation(laptop)
    phone.menu("Your data")
    phone.button("Use a link…").click()
    phone.sheet.get_by_label("The link").fill(f" {link} ")
    phone.button("Next").click()
    phone.button("Join").click()
    phone.is_told("Joined")
    phone.sees(daily)
    phone.open("/?rules=osmosis").sees(own)
    phone.play(own, ["draw"])
    sync(phone)
    laptop.page.clock.fast_forward(21_000)
    laptop.sees(own)

    laptop.menu("Your data")
    expect(laptop.sheet.get_by_role("listitem")).to_have_count(2)
    laptop.button("Put out…").click()
    laptop.button("Put it out").click()
    laptop.is_told("no longer shares")
    phone.play(own, ["draw"])
    sync(phone)
    assert sorted(on_server(phone)) == [(None, 1), (None, 3)]
    assert sorted(on_server(laptop)) == [(None, 1), (None, 2)]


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
