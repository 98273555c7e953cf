"""Statistics, history, daily and linked deals, game records, the player's data and feedback."""

import datetime
import re
import subprocess

import pytest
from playwright.sync_api import expect

from osmosis import Game
from osmosis.analysis.daily import daily_deal
from osmosis.play import shared
from tests.browser.offline import delete_all, made_ready, on_server, sync
from tests.browser.player import after
from tests.lines import on_the_way
from tests.serving import OSMOSIS
from tests.waiting import eventually


def press_in(game, action):
    game.locator("summary").click()
    game.get_by_role("button", name=action).click()


def figure(player, name):
    return player.sheet.locator(f".tiles div:has(dt:text-is('{name}')) dd")


@pytest.mark.slow
def test_statistics_and_a_paged_history(visit):
    player = visit(on_the_way("osmosis"))
    player.store(*(after("osmosis", deal, "draw") for deal in range(101, 122)))
    player.open()
    player.store(after("canfield", 1, "draw"))
    player.menu("Statistics")
    figures = {"Won": "1", "Lost": "20", "Fewest moves": "101"}
    for name, value in figures.items():
        expect(figure(player, name)).to_have_text(value)
    expect(player.sheet).to_contain_text(re.compile("5% won.*Won 1 of 21 · 1 open"))
    player.sheet.get_by_role("button", name="Canfield").click()
    expect(figure(player, "Won")).to_have_text("0")
    player.close_sheet()

    player.menu("History")
    games = player.sheet.get_by_role("listitem")
    expect(games).to_have_count(20)
    player.button("Older games").click()
    expect(games).to_have_count(23)
    press_in(games.last, "Review")
    player.sees(on_the_way("osmosis"))
    player.menu("History")
    press_in(games.nth(2), "Play again")
    player.sees(Game("osmosis", 120))
    player.menu("History")
    press_in(games.nth(1), "Continue")
    player.sees(after("osmosis", 121, "draw"))


@pytest.mark.slow
def test_the_daily_deal_follows_the_local_date_and_ends_no_game(visit):
    evening = datetime.datetime(2026, 3, 10, 20, tzinfo=datetime.UTC)
    own = on_the_way("osmosis", 4)
    player = visit(
        own, timezone_id="Pacific/Auckland", before=lambda page: page.clock.set_fixed_time(evening)
    )
    player.button("Today").click()
    expect(player.button("12 March")).to_be_disabled()
    (draw_three := player.sheet.locator(".offer").last).click()
    daily = Game("osmosis-3", daily_deal("osmosis-3", datetime.date(2026, 3, 11)))
    player.sees(daily)
    player.play(daily, ["draw"])
    player.page.reload()
    player.sees(daily)
    player.button("Today").click()
    expect(player.button("11 March, started")).to_be_visible()
    player.button("Earlier month").click()
    player.button("28 February").click()
    draw_three.click()
    expect(player.page.locator("#deal")).to_contain_text("Daily, 28 Feb")
    player.button("New game").click()
    expect(player.sheet).not_to_contain_text("count as lost")
    player.sheet.get_by_role("radio", name="One", exact=True).check()
    expect(player.sheet).to_contain_text("unfinished (Osmosis, draw one, deal 18")
    player.close_sheet()
    assert player.page.url.endswith("/?rules=osmosis-3&date=2026-02-28")
    player.button("Back to my game").click()
    player.sees(own)


@pytest.mark.slow
def test_a_record_is_downloaded_and_opened_from_a_file_or_a_mail(visit, tmp_path):
    game = on_the_way("klondike", 20)
    player = visit(game)
    player.show_record()
    with player.page.expect_download() as download:
        player.button("Download").click()
    record = download.value.path().read_text()

    reader = visit()
    reader.expects_failed_requests = True
    reader.show_record()
    reader.sheet.get_by_label("paste a record").fill(record.replace("3S-4", "3S-1"))
    reader.button("Open").click()
    expect(reader.sheet.get_by_role("status")).to_contain_text("Move 2")
    saved = tmp_path / "game.txt"
    saved.write_text(record.upper().replace("\n", "\r\n> "), encoding="utf-16")
    reader.sheet.locator("[type=file]").set_input_files(saved)
    reader.sees(game)


def test_games_are_exported_imported_once_and_deleted(visit, tmp_path):
    player = visit(on_the_way("osmosis", 9))
    player.menu("Your data")
    with player.page.expect_download() as download:
        player.button("Export").click()

    other = visit()
    other.expects_failed_requests = True
    other.menu("Your data")
    broken = tmp_path / "broken.json"
    broken.write_text("{")
    export = download.value.path()
    for file, words in [
        (broken, "not an Osmosis export"),
        (export, "Imported 1 game."),
        (export, "now up to date: 1 game"),
    ]:
        other.sheet.locator("[type=file]").set_input_files(file)
        expect(other.sheet.get_by_role("status")).to_contain_text(words)
    other.close_sheet()
    other.sees(on_the_way("osmosis", 9))
    sync(other)
    assert on_server(other) == [(None, 9)]
    delete_all(other)
    other.is_told("Everything is deleted")
    sync(other)
    assert (other.results(), on_server(other)) == ([], [])


@pytest.mark.slow
def test_feedback_sent_offline_arrives_once_with_the_moves_of_that_moment(visit, line, server):
    player = made_ready(visit(game := after("osmosis-3", 987654, "draw"), at=line))
    line.cut()
    player.menu("Something odd")
    message = player.sheet.get_by_label("Your message")
    for words, complaint in [
        ("  ", "The message is empty"),
        ("x" * 6000, f"can hold {shared.MESSAGE_LETTERS:,} characters, and has 6,000"),
    ]:
        message.fill(words)
        player.button("Send").click()
        expect(player.sheet.get_by_role("status")).to_contain_text(complaint)
        expect(message).to_have_value(words)
    message.fill("The <b>queen</b> winked")
    message.evaluate("(area) => area.value += '\\ud83d'")  # half an emoji
    player.button("Send").click()
    player.is_told("will be sent as soon as")
    player.play(game, ["draw", "draw"])

    line.lose_answers()
    asked = len(line.asked)
    player.open()
    eventually(lambda: line.asked[asked:].count("/api/sync") > 1)
    line.mend()
    sync(player)
    command = [*OSMOSIS, "feedback", "--json", "--database", server.database]
    printed = subprocess.check_output(command, text=True)
    assert printed.count("The <b>queen</b> winked") == 1
    assert "987654" in printed
    assert printed.count("draw") == 1
