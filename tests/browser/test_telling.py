"""Whatever fails, early or late, the player learns whether it was done and what to do."""

import re

import pytest
from playwright.sync_api import expect

from osmosis import Game
from tests.browser.player import after


def test_a_failure_after_its_sheet_has_closed_is_told_under_the_table(visit):
    player = visit()
    release = player.hold("check_export")
    player.menu("Your data")
    file = {"name": "x.json", "mimeType": "application/json", "buffer": b"{}"}
    player.sheet.locator("[type=file]").set_input_files(file)
    player.close_sheet()
    release()
    player.is_told("not an Osmosis export")


@pytest.mark.slow
def test_while_a_move_is_held_up_the_page_says_so_and_only_the_last_wish_is_kept(visit):
    player = visit(Game("osmosis", 18))
    release = player.hold()
    player.tap("8C")
    expect(player.page.locator("#outage")).to_contain_text("Still waiting for your last move")
    player.menu("Statistics")
    expect(player.sheet).to_contain_text(re.compile("One moment|taking a while"))
    player.close_sheet()
    player.button("Peek").click()
    player.button("Canfield").click()
    player.is_told("This is taking a while")
    release()
    expect(player.page.locator("#rules")).to_contain_text("Canfield")
    expect(player.page.locator("#message-bar")).to_have_text("")
    expect(player.sheet).to_have_count(0)
    player.button("Osmosis").click()
    player.sees(after("osmosis", 18, "8C"))


def test_sheets_say_what_a_player_could_not_guess(visit):
    player = visit(Game("osmosis", 18), settings={"shortcuts": False, "autoplay": True})
    player.is_told("Automatic play begins after your first move")
    player.menu("Share")
    expect(player.sheet).to_contain_text("A friend cannot open this link")
    player.close_sheet()
    player.menu("Keyboard")
    expect(player.sheet).to_contain_text(re.compile(r"Ctrl\+Z.*Ctrl\+Y.*switched off"))
    expect(player.sheet).not_to_contain_text("Hint")
    player.close_sheet()
    player.menu("Your data")
    player.button("Delete all my games…").click()
    expect(player.sheet).to_contain_text("The feedback that you have sent")


def test_links_are_read_as_people_pass_them_on(visit):
    player = visit(path="/?rules=osmosis&date=25.12.2026")
    player.expects_failed_requests = True
    player.is_told("'25.12.2026' is not a date: write it like 2026-12-25")
    player.open("/?rules=osmosis-3&deal=%234.").sees(Game("osmosis-3", 4))


def test_a_record_in_windows_1252_is_read(visit):
    record = after("osmosis", 4, "draw draw").record().replace("x2", "\xd72").encode("cp1252")
    player = visit()
    player.show_record()
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record}
    player.sheet.locator("[type=file]").set_input_files(file)
    player.sees(after("osmosis", 4, "draw draw"))
