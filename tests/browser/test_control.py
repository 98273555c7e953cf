"""Quick play, the pick of a suit, the strip that draws, and a newcomer's tips."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from osmosis import Game
from osmosis.engine.shortcuts import draw_to, quick_play, send_home
from osmosis.engine.suit_pick import pick, suit_options
from tests.browser.player import after
from tests.browser.test_access import WCAG

# The cards and open slots that the suits on offer cover, and what spills out of its own suit.
COVERED = """() => {
  const box = (element) => element.getBoundingClientRect();
  const panel = box(document.querySelector("#suit-pick"));
  const covered = [...document.querySelectorAll("#cards .card, .slot.open")].filter((card) => {
    const {left, right, top, bottom} = box(card);
    return left < panel.right && right > panel.left && top < panel.bottom && bottom > panel.top;
  });
  const parts = document.querySelectorAll("#suit-pick :is(.reserved, .face)");
  const spilt = [...parts].filter((part) => {
    const [inner, outer] = [box(part), box(part.closest("button"))];
    return !inner.width || inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1;
  });
  return [...covered, ...spilt].map((element) => element.outerHTML.slice(0, 80));
}"""


def faults_of(player):
    options = {"runOnly": {"type": "tag", "values": WCAG}}
    faults = Axe().run(player.page, options=options).response["violations"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in faults]


@pytest.mark.slow
def test_the_suits_show_their_ranks_in_any_window_hide_no_row_and_take_the_arrows(visit):
    game = Game("osmosis", 2)
    game.play_as_one(quick_play(game))
    player = visit(game, settings={"quickPlay": True})
    for _ in ("second row", "third row"):
        options = suit_options(game)
        player.is_told("Which suit takes the")
        ranks = sum(len(option.on_top + option.buried) for option in options)
        for width, height in [(320, 568), (640, 360), (1366, 768)]:
            player.page.set_viewport_size({"width": width, "height": height})
            player.box(player.pile("stock"))
            expect(player.page.locator("#suit-pick .reserved")).to_have_count(ranks)
            assert player.page.evaluate(COVERED) == [], (width, height)
        player.page.locator("#suit-pick button:enabled").first.focus()
        for key in ("ArrowRight", "Enter", "g"):
            player.page.keyboard.press(key)
        game.play_as_one(pick(game, [option for option in options if option.is_offered][1].card))
        game.play_as_one(quick_play(game))
        player.has_made(len(game.moves))


def test_by_default_the_stock_has_no_button_until_the_finish(visit):
    for rules in ("osmosis", "peek-3", "canfield", "klondike"):
        player = visit(game := Game(rules, 3))
        player.page.keyboard.press("g")
        player.play(game, ["draw"])
        expect(player.page.locator(".control:visible")).to_have_count(0)


def test_quick_play_is_not_offered_under_a_limit(visit):
    player = visit(game := Game("osmosis-limited", 22), settings={"quickPlay": True})
    player.page.keyboard.press("g")
    player.play(game, ["draw"])
    expect(player.button("Quick play")).to_have_count(0)


def test_a_second_press_of_quick_play_before_its_reply_passes_no_card(visit):
    game = after("osmosis-3", 4)
    game.play_as_one(send_home(game))
    player = visit(game, settings={"quickPlay": True})
    answer = player.hold("quick_play")
    for _ in range(2):
        player.page.keyboard.press("g")
    answer()
    game.play_as_one(quick_play(game))
    player.has_made(len(game.moves))
    player.play(game, ["draw"])


@pytest.mark.slow
def test_a_run_is_shown_move_by_move_and_a_press_skips_it_without_playing(visit):
    game = Game("osmosis", 3)
    player = visit(game, settings={"speed": "normal", "quickPlay": True})
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    player.button("Quick play").click()
    expect(player.page.locator("#home")).to_have_text("2")
    player.tap("draw")
    game.play_as_one(quick_play(game))
    player.page.clock.resume()
    player.sees(game)
    assert faults_of(player) == []
    player.button("Undo").click()
    player.sees(Game("osmosis", 3))


def test_the_strip_explains_itself_once_and_draws_to_a_card_by_tap_or_key(visit):
    game = after("osmosis-3", 4, "draw draw draw draw")
    waste = game.position.talon.waste
    player = visit(game, settings={"stripExplained": False})
    player.is_told("Tap a small card")
    assert faults_of(player) == []
    player.page.locator(f"#chip-{waste[7]}").click()
    game.play_as_one(draw_to(game, waste[8]))
    player.sees(game)
    expect(player.message).to_be_empty()
    player.page.get_by_role("listbox").focus()
    for key in ("Home", "ArrowRight", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    game.play_as_one(draw_to(game, waste[2]))
    player.sees(game)


def test_a_first_tip_names_a_card_outlasts_another_game_and_gives_way_to_a_hint(visit):
    player = visit(settings={"guided": False})
    expect(player.message).to_have_text(re.compile("Tap the .* to the top row"))
    expect(player.deal).to_have_text("Winnable deal")
    tip = player.message.inner_text()
    player.button("Klondike").click()
    expect(player.message).to_be_empty()
    player.button("Osmosis").click()
    player.is_told(tip)
    player.button("Hint").click()
    expect(player.button("No tips")).to_have_count(0)
    player.tap(player.stored()["view"]["safe"][0])
    player.has_made(1)
    player.button("No tips").click()
    expect(player.button("No tips")).to_have_count(0)
