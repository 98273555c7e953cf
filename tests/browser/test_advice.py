"""Hints, the solver's answers, and the review."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from osmosis import Game, hint, solve
from osmosis.analysis.review import review
from osmosis.engine import shortcuts
from tests.analysis.endings import last_slip
from tests.browser.player import PHONE, after, played_out
from tests.lines import on_the_way
from tests.waiting import eventually


def test_a_hint_shows_on_the_cards_and_in_a_line_that_covers_none(visit):
    game = Game("osmosis", 18)
    player = visit(game, size=PHONE)
    table = player.box(player.page.locator("#table"))
    player.button("Hint").click()
    player.is_told(hint(game).reason)
    expect(player.speech).to_contain_text(hint(game).reason)
    expect(player.card("8C")).to_contain_class("advised")
    assert player.box(player.page.locator("#table")) == table
    assert player.box(player.message)["y"] >= table["y"] + table["height"]

    player.play(game, ["8C"])
    player.page.keyboard.press("h")
    player.is_told(re.compile("draw|stock", re.IGNORECASE))
    expect(player.page.locator(".advised")).to_have_attribute("data-pile", "stock")


def test_the_watch_notices_a_loss_by_draws_alone_where_passes_are_limited(visit):
    player = visit(game := after("klondike-vegas", 1, "draw"), settings={"watch": True})
    eventually(lambda: player.stored()["helped"])
    player.type(game, ["draw"] * 3)
    player.is_told("This game can no longer be won")


def test_on_a_phone_a_long_reason_waits_behind_a_button(visit):
    player = visit(Game("peek", 5), size=PHONE)
    player.menu("Can I still win?")
    player.button("Why?").click()
    expect(player.sheet).to_contain_text(solve(Game("peek", 5)).reason.split(". ")[-1])
    assert player.page.evaluate("document.body.scrollHeight") == PHONE[1]


@pytest.mark.slow
def test_show_me_is_paused_stepped_taken_over_and_left_to_win(visit):
    game = on_the_way("osmosis-3", -16)
    line, start = solve(game).moves, len(game.moves)
    player = visit(game, before=lambda page: page.clock.install(time=0))
    player.menu("Can I still win?")
    player.is_told("Yes. This game can still be won")
    player.page.clock.pause_at(3600)
    player.button("Show me").click()
    player.page.clock.run_for(130)
    player.has_made(start + 1)
    player.page.keyboard.press("m")
    expect(player.sheet).to_be_visible()
    player.page.clock.run_for(5000)  # it pauses behind the menu
    player.close_sheet()
    player.button("Play").click()
    player.button("Pause").click()
    player.page.clock.run_for(5000)
    player.button("Step").click()
    player.has_made(start + 2)
    player.button("Take over").click()
    player.page.clock.resume()
    for move in line[:2]:
        game.play(move)
    player.play(game, line[2:3])
    player.sees(game)
    player.menu("Show me")
    player.is_told("You won!")
    figures = player.ask("stats", rules="osmosis-3")
    assert (figures["won"], figures["fewest_moves"]) == (1, None)


@pytest.mark.slow
def test_a_winnable_game_is_lost_reviewed_retried_and_won(visit):
    point = review(lost := played_out("osmosis-3", 3)).turning_point
    player = visit(game := after("osmosis-3", 3, " ".join(lost.moves[:-2])))
    player.play(game, lost.moves[-2:])
    player.menu("Review")
    player.is_told(f"Lost at move {point.number}")
    game.go_to(point.number - 1)
    player.sees(game)
    expect(player.card(point.move)).to_contain_class("blamed")

    timeline = player.page.get_by_role("slider")
    player.button("Next move").click()
    expect(timeline).to_have_attribute("aria-valuetext", re.compile("cannot be won"))
    timeline.fill("3")
    expect(timeline).to_have_attribute("aria-valuetext", re.compile("Move 3 .* still winnable"))
    player.tap("draw")
    player.is_told("This is a review")
    player.button("Answer").click()
    player.is_told("The suit that wins is spades")
    player.button("Hide").click()

    player.button("Try again").click()
    player.is_told("Find a move")
    player.sees(game)
    expect(player.page.locator(".advised")).to_have_count(0)
    player.tap(point.move)
    player.is_told("That loses")
    player.button("Take it back").click()
    line = solve(game).moves
    player.play(game, line[:1])
    player.is_told("That keeps it alive")
    player.type(game, line[1:])
    player.is_told("You won!")

    player.button("Back to my game").click()
    player.sees(lost)
    assert player.ask("stats", rules="osmosis-3")["won"] == 0


@pytest.mark.slow
def test_a_winnable_game_with_columns_is_lost_reviewed_retried_and_won(visit):
    game = last_slip("klondike", 14)
    *_, slip = moves = game.moves
    game.undo()
    player = visit(game)
    make = partial(player.make, game)
    player.play(game, [slip], make)
    player.menu("Review this game")
    player.is_told(f"Lost at move {len(moves)}, by")
    game.undo()
    player.sees(game)

    player.button("Try again").click()
    player.is_told("Find a move")
    line = iter(solve(game).moves)
    player.play(game, [next(line)], make)
    player.is_told("That keeps it alive")
    while not shortcuts.finish(game):
        player.play(game, [next(line)], make)
    player.button("Finish the game").click()
    player.is_told("You won!")
