"""The win card, friends' results, and Today."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from osmosis import Game, solve
from osmosis.analysis.daily import daily_deal
from osmosis.play.learn.puzzles import puzzle_of_the_day
from tests.browser.player import LAPTOPS, PHONE, SIDEWAYS, after, centre
from tests.browser.storage import call
from tests.lines import LOST_GAME, WINNING_LINES

DEAL, LINE = WINNING_LINES["osmosis"]
LINK = f"/?rules=osmosis&deal={DEAL}"
DAY = datetime.date(2026, 3, 11)
SMALLEST = 320, 568


def play_elsewhere(player, place, moves, seconds=0, opening="resume"):
    game = call(player.page, opening, saves=True, **place)
    change = {"version": game["version"], "moves": list(moves), "seconds": seconds}
    call(player.page, "moves", saves=True, id=game["id"], **change)


def daily_line(rules, day):
    return solve(Game(rules, daily_deal(rules, day))).moves


def has_rows(within, *rows):
    expect(within.locator(".ranking tbody tr")).to_have_text(rows, use_inner_text=True)


def shared_link(player):
    return player.sheet.get_by_label("The link").input_value()


def test_one_card_holds_a_win_and_its_figures_and_can_be_put_aside(visit):
    player = visit(after("osmosis", 3, " ".join(solve(Game("osmosis", 3)).moves)))
    play_elsewhere(player, {"deal": DEAL}, LINE, seconds=250, opening="new_game")
    player.open().is_told("You won! You set 3 new records.")
    figures = player.page.locator("#message-bar .figures div")
    records = ["Time 4:10 Record", "Moves 101 Record", "Streak 2 Record"]
    expect(figures).to_have_text(records, use_inner_text=True)
    player.button("Put aside").click()
    expect(figures).to_have_count(0)
    expect(player.page.locator("#actions .primary")).to_have_text("New game")
    player.button("Result").click()
    expect(figures).to_have_count(3)
    player.page.keyboard.press("Escape")
    expect(figures).to_have_count(0)


def test_friends_and_the_player_form_one_table_that_fits_every_screen(visit):
    player = visit(path=f"{LINK}&beat=120-200-1).", settings={"guided": False})
    player.is_told("A friend won this deal in 120 moves and 3:20, with help.")
    expect(player.deal).to_have_text(f"Deal {DEAL} · winnable")
    player.button("Play").click()
    expect(player.button("No tips")).to_be_visible()
    play_elsewhere(player, {"rules": "osmosis", "deal": DEAL}, LINE, seconds=250)
    for end in ("name=<b>Ann</b>&beat=99-4000", f"name={'W' * 40}&got=17-37-61") * 2:
        player.open(f"{LINK}&{end}")
    player.is_told("You won! Your place is 2 of 4.")
    has_rows(
        player.page,
        "1 <b>Ann</b> 52 99 1:06:40",
        "2 You 52 101 4:10",
        "3 Friend with help 52 120 3:20",
        f"4 {'W' * 20} 17 37 1:01",
    )
    for width, height in [SMALLEST, PHONE, SIDEWAYS, (1280, 550), *LAPTOPS]:
        player.page.set_viewport_size({"width": width, "height": height})
        for part in (player.page.locator(".ranking .own"), player.button("Share")):
            expect(part).to_be_in_viewport(ratio=0.98)
    player.button("Share").click()
    assert shared_link(player).endswith("&beat=101-250")


def test_a_reply_is_set_against_the_senders_own_win_which_can_be_shared_again(visit):
    play_elsewhere(player := visit(), {"deal": DEAL}, LINE, seconds=250, opening="new_game")
    player.open().button("Share").click()
    player.sheet.get_by_label("Your name").fill("Zoë")
    link = shared_link(player)
    assert re.search(r"&name=Zo%C3%AB&by=\w+&beat=101-250$", link)
    player.open(link).is_told("You have played this deal before")
    player.open(f"{LINK}&name=Ann&beat=120-200")
    player.is_told("You are in first place. Ann won this deal in 120 moves and 3:20. You won it in")
    player.button("Results").click()
    has_rows(player.sheet, "1 You 101 4:10", "2 Ann 120 3:20")
    assert shared_link(player) == link


@pytest.mark.slow
def test_a_lost_game_is_shared_with_its_cards_home(visit):
    player = visit(path="/?rules=osmosis-3&deal=4&beat=<b>Win-a-prize</b>", size=SMALLEST)
    expect(player.message).not_to_contain_text("prize")
    play_elsewhere(player, {"rules": "osmosis-3", "deal": 4}, LOST_GAME, seconds=61)
    player.open("/?rules=osmosis-3&deal=4&beat=90-100")
    player.is_told("17 of 52 cards got home. Your place is 2 of 2.")
    for action in player.page.locator("#actions button").all():
        expect(action).to_be_in_viewport(ratio=1)
    player.button("Results").click()
    has_rows(player.sheet, "1 Friend 52 90 1:40", "2 You 17 37 1:01")
    friend = visit(path=shared_link(player))
    friend.is_told("A friend got 17 of 52 cards home.")
    expect(friend.deal).to_have_text("Deal 4 · any deal")


@pytest.mark.slow
def test_today_leads_through_three_things_keeps_one_streak_and_turns_at_midnight(visit):
    evening = datetime.datetime.combine(DAY, datetime.time(21), datetime.UTC)
    player = visit(
        size=PHONE, timezone_id="UTC", before=lambda page: page.clock.install(time=evening)
    )
    tool, yesterday = player.page.locator("#daily"), DAY - datetime.timedelta(1)
    expect(tool).to_have_accessible_description("Today is still to win.")
    play_elsewhere(player, {"rules": "peek", "date": str(yesterday)}, daily_line("peek", yesterday))
    *line, last = daily_line("osmosis", DAY)
    play_elsewhere(player, {"rules": "osmosis", "date": str(DAY)}, line)
    # A friend's link to the number of today's deal is the daily.
    player.open(f"/?rules=osmosis&deal={daily_deal('osmosis', DAY)}")
    expect(tool).to_have_attribute("data-badge", "1")
    player.tap(last)
    expect(tool).to_have_attribute("data-badge", "✓2")
    card = player.page.locator("#message-bar")
    expect(card).to_contain_text("2 days in a row")
    player.button("Next: the puzzle").click()
    expect(player.deal).to_have_text(puzzle_of_the_day(DAY).title)
    puzzle = {"name": "puzzle", "day": str(DAY)}
    game = Game(puzzle_of_the_day(DAY).rules, puzzle_of_the_day(DAY).deal)
    line = solve(game.begin_after(puzzle_of_the_day(DAY).opening())).moves
    play_elsewhere(player, puzzle, line, opening="open_exercise")
    play_elsewhere(player, {"rules": "osmosis-3", "date": str(DAY)}, daily_line("osmosis-3", DAY))

    player.open(f"/?rules=osmosis-3&date={DAY}").button("See your day").click()
    expect(player.sheet.locator(".offer .table-picture")).to_have_count(3)
    expect(player.button("11 March, won, 9 stars")).to_be_visible()
    expect(player.sheet).to_contain_text("3 more for bronze")
    player.sheet.get_by_role("button", name="Share").click()
    expect(player.sheet).to_contain_text("★★★ Puzzle of the day")
    expect(visit(path=shared_link(player)).sheet).to_contain_text("No streak yet")
    player.close_sheet()
    expect(card).to_contain_text("The next three come in 3 hours.")
    player.page.clock.fast_forward("03:00:00")
    expect(player.button("Next: draw one")).to_be_visible()
    expect(card).not_to_contain_text("come in")
    expect(tool).to_have_attribute("data-badge", "2")


@pytest.mark.slow
def test_the_card_comes_after_the_cascade_and_takes_no_part_in_the_press_that_ends_it(visit):
    player = visit(after("osmosis", DEAL, " ".join(LINE[:-1])), settings={"speed": "normal"})
    player.tap(LINE[-1])
    player.is_told("Your first win")
    card = player.page.locator("#message-bar")
    expect(card).to_have_css("opacity", "0")
    player.page.mouse.click(*centre(player.button("New game").bounding_box()))
    expect(card).to_have_css("opacity", "1")
    player.has_made(len(LINE))
