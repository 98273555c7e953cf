"""Reasons that are drawn on the table, and decisions that show as they come."""

import re

import pytest
from playwright.sync_api import expect

from osmosis import Game, hint
from osmosis.analysis.review import review
from osmosis.engine.shortcuts import draw_on
from tests.browser.player import PHONE, Hand, after, played_out
from tests.lines import LOST_GAME, on_the_way
from tests.waiting import eventually

LOOKED = "draw " * 12 + "redeal draw"  # in deal 401, the jack of clubs is then on top


def chips(player, which=""):
    found = player.page.locator(f"#memory .chip{which}")
    return found.evaluate_all("(chips) => chips.map((chip) => chip.dataset.chip)")


def test_a_hint_marks_the_cards_of_its_fact_until_the_next_move(visit):
    player = visit(game := after("osmosis-3", 401, LOOKED))
    player.button("Hint").click()
    player.is_told(hint(game).reason)
    assert {*chips(player, ".noted")} == {*hint(game).cards}
    expect(player.pile("stock")).to_contain_class("advised")
    player.tap("draw")
    expect(player.page.locator(".noted")).to_have_count(0)


def test_a_review_answers_a_step_at_a_time_with_its_deadlock_drawn_and_the_odds_of_each_suit(visit):
    size = PHONE
    found = review(game := played_out("osmosis", 19))
    assert found.cause.deadlocks
    assert found.turning_point.suits
    player, arrows = visit(game, size=size), "[data-arrow]"
    player.menu("Review this game")
    player.is_told(found.summary)
    game.go_to(found.turning_point.number - 1)
    player.sees(game)
    player.button("Answer").click()
    for remark in found.answer:
        player.is_told(remark.text)
        drawn = player.page.locator(arrows).evaluate_all("(all) => all.map((a) => a.dataset.arrow)")
        assert drawn == [" ".join(link) for link in remark.waits]
        expect(player.page.locator(".locked")).to_have_count(len(remark.piles and remark.cards))
        expect(player.page.locator(".suit-odds b")).to_have_text(
            [str(s.ways) for s in remark.suits]
        )
        assert player.box(player.button("Done"))["y"] < size[1] - 44
        if remark != found.answer[-1]:
            player.button("Next").click()
    player.button("Back").click()
    player.is_told(found.answer[-2].text)
    player.button("Done").click()
    game = played_out("osmosis", 19)
    expect(player.page.locator(f"{arrows}, .locked")).to_have_count(0)
    player.sees(game)


@pytest.mark.slow
def test_a_review_shows_the_next_pass_both_ways_and_leaving_it_hides_the_reserves(visit):
    player = visit(game := after("osmosis-3", 4, " ".join(LOST_GAME)), size=PHONE)
    player.menu("Review this game")
    player.button("Answer").click()
    player.button("Next").click()
    expect(player.speech).to_contain_text("Taking the queen of diamonds hides the 6 of hearts")
    for name, comes_up in (("Not taken", 1), ("If taken", 0)):
        line = player.page.get_by_role("list", name=name)
        expect(line.get_by_role("img", name="6 of hearts, out of reach")).to_be_in_viewport()
        expect(line.locator(".stranded:last-child")).to_have_count(comes_up)
    player.page.go_back()
    player.sees(game)


@pytest.mark.slow
def test_a_won_game_is_walked_from_decision_to_decision(visit):
    player = visit(game := on_the_way("osmosis-3"))
    player.menu("Review this game")
    for key in review(game).key_moves[:2]:
        player.button("Next decision").click()
        player.is_told(key.explanation)
        expect(player.card(key.move)).to_contain_class("advised")


def test_a_card_that_picks_a_suit_looks_different_and_says_so(visit):
    game = on_the_way("osmosis", 16)
    game.play_as_one(draw_on(game))
    player = visit(game)
    expect(player.card("2H")).to_have_css("outline-style", "dashed")
    expect(player.pile("waste")).to_have_accessible_name(re.compile("playable, picks hearts"))
    player.tap("2H")
    expect(player.card("8H")).to_contain_class("playable")
    expect(player.card("8H")).not_to_contain_class("decisive")


def test_in_draw_three_the_strip_is_on_and_holding_a_card_previews_without_playing_it(visit):
    game = after("osmosis-3", 401, LOOKED)
    player, stock = visit(game, size=PHONE, has_touch=True), game.position.talon.rewound.stock
    expect(player.page.locator("#memory .chip")).to_have_count(len(stock))
    rank = player.box(player.page.locator("#memory .chip svg").first)
    assert rank["height"] >= 14

    hand, (x, y) = Hand(player, finger=True), player.spot("JC")
    touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": hand.now}
    hand.send("Input.dispatchTouchEvent", touch)
    expect(player.page.locator("#memory")).to_contain_text("if you take the jack of clubs")
    assert chips(player) == [card for card in stock if card != "JC"]
    lift = {"type": "touchEnd", "touchPoints": [], "timestamp": hand.now + 1}
    hand.send("Input.dispatchTouchEvent", lift)
    expect(player.page.locator("#memory .chip")).to_have_count(len(stock))
    expect(player.pile("waste")).to_have_accessible_description(re.compile("next pass brings up"))
    player.tap("draw")
    game.play("draw")
    player.sees(game)


@pytest.mark.slow
def test_if_asked_the_page_says_at_once_that_a_game_is_lost_and_that_is_help(visit):
    lost = played_out("osmosis", 11)
    point = review(lost).turning_point
    game = Game("osmosis", 11)
    for move in lost.moves[: point.number - 1]:
        game.play(move)
    player = visit(game)
    assert not player.stored()["helped"]
    player.button("Menu").click()
    player.sheet.get_by_role("button", name="Settings").click()
    player.unfold()
    player.sheet.get_by_role("switch", name="Say when a game is lost").check()
    eventually(lambda: player.stored()["helped"])
    player.close_sheet()
    player.tap(point.move)
    player.is_told("This game can no longer be won")
    player.page.reload()
    player.button("Take it back").click()
    player.sees(game)
    expect(player.message).to_be_empty()
