"""The result card, challenges, and the toolbar's mark for today's deal."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from osmosis import Game, solve
from osmosis.analysis.daily import daily_deal
from tests.browser.player import LAPTOPS, PHONE, SIDEWAYS, after
from tests.browser.storage import call
from tests.lines import LOST_GAME, WINNING_LINES

COVERED = """() => {
  const card = document.querySelector("#message-bar").getBoundingClientRect();
  return [...document.querySelectorAll("#cards [data-card]")]
    .filter((home) => home.getBoundingClientRect().bottom > card.top).length;
}"""


def play_elsewhere(player, place, moves, seconds=0):
    game = call(player.page, "resume", saves=True, **place)
    change = {"version": game["version"], "moves": list(moves), "seconds": seconds}
    call(player.page, "moves", saves=True, id=game["id"], **change)


def has_rows(player, *rows):
    expect(player.page.locator(".result tr")).to_have_text(rows, use_inner_text=True)


def test_a_challenge_shows_the_result_to_beat_and_then_both_beside_the_players_best(visit):
    deal, line = WINNING_LINES["osmosis"]
    earlier = after("osmosis", 3, " ".join(solve(Game("osmosis", 3)).moves))
    player = visit(
        earlier, path=f"/?rules=osmosis&deal={deal}&beat=120-200-1).", settings={"guided": False}
    )
    player.is_told("This deal can be won: a friend did it in 120 moves and 3:20, with help.")
    expect(player.deal).to_have_text(f"Deal {deal} · winnable")
    player.button("Play").click()
    expect(player.button("No tips")).to_be_visible()
    play_elsewhere(player, {"rules": "osmosis", "deal": deal}, line, seconds=250)
    player.page.reload()
    player.is_told("You beat your friend, who had help. A record: your best time, fewest")
    dash = "\N{EN DASH}"
    has_rows(
        player,
        "Time Moves Streak",
        "You 4:10 101 2",
        f"Friend, with help 3:20 120 {dash}",
        f"Earlier best {dash} {len(earlier.moves)} 1",
    )
    for width, height in [(320, 568), PHONE, SIDEWAYS, (1280, 550), *LAPTOPS]:
        player.page.set_viewport_size({"width": width, "height": height})
        player.box(player.pile("stock"))
        assert player.page.evaluate(COVERED) == 0, (width, height)
        expect(player.button("Share")).to_be_in_viewport(ratio=1)
    player.button("Share").click()
    assert player.sheet.get_by_label("The link").input_value().endswith("&beat=101-250")


def test_a_link_brings_no_words_and_a_lost_challenge_leads_to_the_review(visit):
    player = visit(path="/?rules=osmosis-3&deal=4&beat=<b>Win-a-prize</b>")
    expect(player.deal).to_have_text("Deal 4 · any deal")
    expect(player.message).to_be_empty()
    play_elsewhere(player, {"rules": "osmosis-3", "deal": 4}, LOST_GAME, seconds=61)
    player.open("/?rules=osmosis-3&deal=4&beat=90-100")
    has_rows(player, "Home Time Moves", "You 17 1:01 37", "Friend 52 1:40 90")
    expect(player.page.locator("#actions .primary")).to_have_text("Review")


def test_a_players_own_link_is_no_challenge(visit):
    deal, line = WINNING_LINES["osmosis"]
    play_elsewhere(player := visit(), {"rules": "osmosis", "deal": deal}, line, seconds=250)
    player.open(f"/?rules=osmosis&deal={deal}").button("Share").click()
    link = re.search(r"http\S+", player.sheet.get_by_label("The link").input_value())[0]
    has_rows(player.open(link), "Time Moves Streak", "4:10 101 1")


@pytest.mark.slow
def test_a_phones_toolbar_shows_todays_deal_waiting_and_then_won_with_the_streak(visit):
    today = datetime.date(2026, 3, 11)
    noon = datetime.datetime.combine(today, datetime.time(12), datetime.UTC)
    player = visit(
        size=PHONE, timezone_id="UTC", before=lambda page: page.clock.set_fixed_time(noon)
    )
    daily = player.button("Daily")
    expect(daily).to_have_accessible_description(
        "Today\N{RIGHT SINGLE QUOTATION MARK}s deal is waiting."
    )
    for day, left in ((today - datetime.timedelta(1), None), (today, -1)):
        game = Game("osmosis", daily_deal("osmosis", day))
        moves = solve(game).moves
        play_elsewhere(player, {"rules": "osmosis", "date": str(day)}, moves[:left])
    player.open(f"/?rules=osmosis&date={today}")
    expect(daily).to_have_attribute("data-badge", "1")
    player.tap(moves[-1])
    expect(daily).to_have_attribute("data-badge", "✓2")
    player.is_told("2 daily deals in a row.")
    daily.click()
    expect(player.sheet.locator(".primary")).to_contain_text("See today")
