"""A press does what the player meant, and a run of quick taps neither waits nor drops one."""

import re

import pytest
from playwright.sync_api import expect

from osmosis import Game
from osmosis.engine.shortcuts import quick_play, send_home
from tests.browser.player import FACE_UP, PHONE, Hand, after, centre, face_up
from tests.lines import on_the_way

SCROLL_IS_NOTICED = """() => new Promise((done) =>
  new IntersectionObserver(() => done()).observe(document.body))"""


@pytest.mark.slow
def test_a_whole_pass_of_known_cards_is_played_while_the_reply_is_late(visit):
    game = on_the_way("osmosis", 0)
    game.play_as_one(quick_play(game))
    while not game.position.foundations[3]:
        game.play(game.legal_moves()[0])
    player = visit(game, size=PHONE, has_touch=True)
    answer, hand, home = player.hold(), Hand(player, finger=True), game.position.cards_home
    for _ in range(30):
        move = next((p.move for p in game.view().plays if p.source == "waste"), None)
        hand.press(centre(player.box(player.pile("waste" if move else "stock"))), after=0.2)
        game.play(move or game.legal_moves()[-1])
    assert game.position.cards_home > home + 3
    player.box(player.pile("stock"))
    assert player.page.evaluate(FACE_UP) == face_up(game)
    answer()
    player.sees(game)


def test_quick_taps_on_one_pile_play_each_safe_card_that_was_in_view(visit):
    player = visit(Game("peek", 2))
    hand = Hand(player)
    spot = centre(player.box(player.card("6D")))
    for made in (1, 2):
        hand.press((spot[0] - 20, spot[1]), after=0.2)
        player.has_made(made)
    player.sees(after("peek", 2, "6D JD"))


@pytest.mark.parametrize("rules", ["osmosis-limited", "klondike"])
def test_neither_a_held_key_nor_a_double_click_makes_a_redeal_that_has_a_price(visit, rules):
    game = Game(rules, 22)
    while len(game.position.talon.stock) > 2:
        game.play("draw")
    player = visit(game)
    keyboard, hand = player.page.keyboard, Hand(player)
    for key in ("d", "Enter"):
        for _ in range(6):
            keyboard.down(key)
        keyboard.up(key)
        player.has_made(len(game.moves) + (1 if game.rule_set.passes else 2))
        for _ in range(1 if game.rule_set.passes else 2):
            keyboard.press("u")
        player.sees(game)
    for pause in (1, 0.2, 0.2, 1, 0.2):
        hand.press(player.spot("draw"), after=pause)
    for move in ("draw", "draw", "redeal", "draw"):
        game.play(move)
    player.sees(game)


def test_a_hint_on_the_stock_leaves_the_passes_in_view(visit):
    game = Game("osmosis-limited", 22)
    game.play_as_one(send_home(game))
    player = visit(game)
    player.button("Hint").click()
    expect(player.pile("stock")).to_contain_class("advised")
    stock = player.pile("stock")
    words = stock.evaluate("(stock) => getComputedStyle(stock, '::before').content")
    ring = stock.evaluate("(stock) => getComputedStyle(stock, '::after').backgroundColor")
    assert ("2 more passes" in words, ring) == (True, "rgba(0, 0, 0, 0)")


def test_a_double_click_on_the_strip_draws_to_its_card_and_says_nothing(visit):
    game = after("osmosis-3", 4, "draw draw draw draw")
    player = visit(game)
    answer = player.hold("draw_to")
    player.page.locator(f"#chip-{game.position.talon.waste[5]}").dblclick()
    answer()
    player.page.keyboard.press("u")
    expect(player.button("Redo")).to_be_visible()
    player.sees(game)
    expect(player.message).to_be_empty()


@pytest.mark.slow
def test_the_space_bar_stops_the_cascade_and_deals_nothing(visit):
    game = on_the_way("osmosis", -1)
    player = visit(game, settings={"speed": "fast"})
    player.type(game, ["TD"])
    expect(player.page.locator(".flown").first).to_be_attached()
    expect(player.button("New game")).to_be_focused()
    player.page.keyboard.press("Space")
    expect(player.page.locator(".flown")).to_have_count(0)
    player.page.keyboard.press("u")
    game.undo()
    player.sees(game)


def test_undo_takes_a_tap_while_a_finger_rests_on_the_felt(visit):
    player = visit(after("osmosis", 18, "8C draw"), size=PHONE, has_touch=True, is_mobile=True)
    send = player.page.context.new_cdp_session(player.page).send
    table = player.box(player.page.locator("#table"))
    rest = {"x": table["x"] + 2, "y": table["y"] + table["height"] - 2, "id": 0}
    undo = dict(zip("xy", centre(player.box(player.button("Undo"))), strict=True), id=1)
    for kind, points in (("Start", [rest]), ("Start", [rest, undo]), ("End", [undo]), ("End", [])):
        send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.sees(after("osmosis", 18, "8C"))


def test_the_timer_stops_while_the_table_is_scrolled_out_of_view(visit):
    player = visit(after("osmosis", 18, "8C"), before=lambda page: page.clock.install())
    page, time = player.page, player.page.locator("#time")
    player.show_the_text()
    for top, shown in ((2000, r"^0:"), (0, r"^10:")):
        page.evaluate(f"scrollTo(0, {top})")
        page.evaluate(SCROLL_IS_NOTICED)
        page.clock.fast_forward("10:00")
        page.clock.run_for(500)
        expect(time).to_have_text(re.compile(shown))
