"""From a lost game to its lesson and puzzles, and the daily deal's stars."""

import datetime
import re

from playwright.sync_api import expect

from osmosis import Game, solve
from osmosis.play.learn import attempts
from osmosis.play.learn.puzzles import PUZZLES
from tests.browser.player import PHONE, after
from tests.browser.storage import call
from tests.lines import LOST_GAME, to_card


def shown_puzzle(player, unlike=""):
    expect(player.deal).to_have_text(re.compile(f"^(?!{unlike}$)Puzzle"))
    return PUZZLES[player.deal.text_content().lower().replace(" ", "-")]


def test_giving_up_names_the_loss_which_leads_to_rated_puzzles(visit):
    player = visit(after("osmosis-3", 4, " ".join(LOST_GAME)), size=PHONE)
    player.button("Give up, see why").click()
    player.is_told("Hidden card. Lost at move 35")
    expect(player.button("Try again")).to_be_visible()
    player.button("Answer").click()
    for _ in range(2):
        player.button("Next").click()
    player.button("Lesson").click()
    expect(player.deal).to_have_text("Leaving a card")
    player.page.reload()
    player.button("Leave").click()
    player.is_told("Hidden card. Lost at move 35")
    player.menu("History")
    expect(player.sheet).to_contain_text("Lost · hidden card")
    player.close_sheet()

    player.menu("Statistics")
    expect(player.sheet).to_contain_text("more winnable deals to see it")
    player.button("Puzzles · hidden card").click()
    skipped = shown_puzzle(player)
    player.button("Skip").click()
    puzzle = shown_puzzle(player, unlike=skipped.title)
    assert puzzle.theme == skipped.theme == "early-pass"
    game = attempts.begin(puzzle.name, None, 0).game()
    player.type(game, to_card(game, puzzle.answer))
    player.is_told("Solved!")
    expect(player.page.get_by_role("img", name=re.compile("rating rises by"))).to_be_visible()
    player.button("Why?").click()
    player.is_told("Here is why the")


def test_a_game_left_for_a_new_one_is_judged_in_the_background(visit):
    player = visit(after("osmosis", 2, "draw"))
    call(player.page, "new_game", saves=True)
    player.open()
    player.menu("Statistics")
    expect(player.sheet).to_contain_text("1 unwinnable deal")


def test_a_daily_deal_says_how_hard_it_is_and_its_stars_are_shown_and_shared(visit):
    evening = datetime.datetime(2026, 3, 11, 21, tzinfo=datetime.UTC)
    player = visit(
        path="/?rules=osmosis&date=2026-03-11",
        timezone_id="UTC",
        before=lambda page: page.clock.set_fixed_time(evening),
    )
    player.is_told(re.compile("This deal is (easy|medium|hard)"))
    daily = player.ask("resume", date="2026-03-11")
    line = list(solve(Game("osmosis", daily["deal"])).moves)
    call(player.page, "hint", saves=True, id=daily["id"])
    call(player.page, "moves", saves=True, id=daily["id"], version=0, moves=line)
    player.page.reload()
    player.is_told("You won 2 stars!")
    player.button("Share").click()
    expect(player.sheet).to_contain_text("★★☆ Won · No undo")
    expect(player.sheet).not_to_contain_text(daily["deal"], use_inner_text=True)
    player.close_sheet()
    player.button("Today").click()
    expect(player.button("11 March, won, 2 stars")).to_be_visible()
    expect(player.sheet).to_contain_text("13 more for bronze")
