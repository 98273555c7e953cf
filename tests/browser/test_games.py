"""Whole games, and the ways to begin and end them."""

from functools import partial

import pytest
from playwright.sync_api import expect

from osmosis import Game, solve
from osmosis.engine import shortcuts
from tests.browser.player import PHONE, Hand, after, played_out
from tests.lines import WINNING_LINES, on_the_way


def test_a_first_visit_deals_a_winnable_game_and_asks_no_other_host(visit, server):
    fetched = []
    player = visit(before=lambda page: page.on("request", lambda sent: fetched.append(sent.url)))
    expect(player.page.locator("#deal")).to_have_text("Winnable deal")
    game = Game("osmosis", player.stored()["deal"])
    player.sees(game)
    assert solve(game).verdict == "winnable"
    assert all(url.startswith(server.url) for url in fetched)


def test_a_game_is_won_by_mouse_and_another_is_dealt(visit):
    player = visit(game := on_the_way("osmosis", -8))
    player.play(game, WINNING_LINES["osmosis"].moves[-8:])
    player.is_told("You won! Your first win in Osmosis, draw one.")
    player.sees(game)
    player.button("New game").click()
    player.has_made(0)
    player.sees(Game("osmosis", player.stored()["deal"]))


def test_strict_peek_is_won_by_touch_on_a_phone(visit):
    game, moves = on_the_way("peek-3-strict", -8), WINNING_LINES["peek-3-strict"].moves[-8:]
    player = visit(game, size=PHONE, has_touch=True, is_mobile=True)
    finger = Hand(player, finger=True)
    player.play(game, moves, lambda move: finger.press(player.spot(move)))
    player.is_told("You won!")


@pytest.mark.slow
def test_a_side_game_is_won_by_taps_and_drags_and_finishes_itself(visit):
    rules = "canfield"
    deal, moves = WINNING_LINES[rules]
    game = Game(rules, deal)
    player = visit(game, size=PHONE)

    make = partial(player.make, game)
    last = next(n for n in range(len(moves)) if shortcuts.finish(on_the_way(rules, n)))
    player.play(game, moves[:last], make)
    player.sees(game)
    player.button("Finish the game").press("Enter")
    player.is_told("You won!")


def test_a_lost_game_says_so_and_can_be_undone_and_restarted(visit):
    lost = played_out("osmosis-3", 3)
    player = visit(game := after("osmosis-3", 3, " ".join(lost.moves[:-2])))
    player.play(game, lost.moves[-2:-1])
    expect(player.message).to_be_empty()
    player.play(game, lost.moves[-1:])
    player.is_told("No moves left. 32 of 52 cards got home")
    player.sees(lost)
    player.button("Undo").click()
    expect(player.message).to_be_empty()
    player.button("Redo").click()
    player.button("Restart").click()
    player.sees(Game("osmosis-3", 3))


def test_a_new_game_takes_its_rules_and_a_number_of_twenty_digits(visit):
    player = visit(path="/peek")
    player.expects_failed_requests = True
    player.button("New game").click()
    player.sheet.get_by_role("radio", name="Three", exact=True).check()
    player.sheet.get_by_role("radio", name="The last draw only").check()
    player.sheet.get_by_role("radio", name="Number").check()
    player.sheet.get_by_label("Deal number").fill("<b>six</b>")
    player.button("Deal").click()
    expect(player.sheet).to_contain_text("'<b>six</b>' is not a deal number")
    player.sheet.get_by_label("Deal number").fill("12345678901234567890")
    player.button("Deal").click()
    expect(player.page.locator("#deal")).to_have_text("Deal 12345678901234567890 · any deal")
    player.sees(Game("peek-3-strict", 12345678901234567890))


def test_a_bad_link_says_what_is_wrong_and_still_deals(visit):
    player = visit(path="/?rules=%3Cimg%20src%3Dx%3Ey&deal=1")
    player.expects_failed_requests = True
    player.is_told("There are no rules named '<img src=x>y'")
