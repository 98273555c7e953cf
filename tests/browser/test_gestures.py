"""One gesture does one thing, and the focus is never lost."""

import pytest
from playwright.sync_api import expect

from osmosis import Game
from tests.browser.player import PHONE, Hand, after, centre
from tests.lines import LOST_GAME, on_the_way


@pytest.mark.parametrize(
    ("finger", "deal", "first", "hidden"), [(True, 204, "AS", "QH"), (False, 2, "6D", "JD")]
)
def test_a_double_or_triple_press_plays_one_card_and_a_deliberate_one_the_next(
    visit, finger, deal, first, hidden
):
    player = visit(Game("osmosis", deal), size=PHONE, has_touch=finger)
    hand, spot = Hand(player, finger=finger), centre(player.box(player.card(first)))
    hand.press(spot)
    player.has_made(1)
    for _ in range(2):
        hand.press(spot, after=0.25)
    hand.press(player.spot("draw"), after=0.1)
    player.sees(after("osmosis", deal, f"{first} draw"))
    hand.press(spot)
    player.sees(after("osmosis", deal, f"{first} draw {hidden}"))


def test_closing_a_sheet_from_outside_leaves_the_table_alone(visit):
    player = visit(Game("osmosis", 18), has_touch=True)
    card, stock, hand = player.spot("8C"), player.spot("draw"), Hand(player, finger=True)
    player.button("Menu").tap()
    expect(player.sheet).to_be_visible()
    for _ in range(2):
        hand.press(card, after=0.2)
        expect(player.sheet).to_have_count(0)
    hand.press(stock)
    player.sees(after("osmosis", 18, "draw"))


@pytest.mark.slow
def test_a_double_press_does_not_reach_the_button_that_takes_the_place_of_the_first(visit):
    player = visit(after("osmosis-3", 4, " ".join(LOST_GAME)))
    player.menu("Review")
    expect(player.button("Answer")).to_be_enabled()
    hand, spot = Hand(player), centre(player.box(player.button("Answer")))
    hand.press(spot)
    expect(player.button("Next")).to_be_enabled()
    hand.press(spot, after=0.2)
    player.is_told("You could have kept the game alive")
    player.button("Hide").click()
    player.button("Next move").click()
    player.has_made(35)


def test_a_double_click_on_the_toolbar_opens_one_sheet_and_leaves_it_open(visit):
    player = visit()
    hand, spot = Hand(player), centre(player.box(player.button("New game")))
    hand.press(spot)
    expect(player.sheet).to_be_visible()
    hand.press(spot, after=0.2)
    player.sheet.get_by_label("Easy").check()


@pytest.mark.parametrize("held_on", ["Finish the game", "reserve"])
def test_a_held_key_presses_nothing_that_comes_after(visit, held_on):
    game = on_the_way("osmosis", -8) if held_on != "reserve" else Game("osmosis", 2)
    player = visit(game)
    keyboard = player.page.keyboard
    if held_on == "reserve":
        player.pile(next(play.source for play in game.view().plays if play.card == "6D")).focus()
        keyboard.down("Enter")
        player.has_made(1)
    else:
        player.button(held_on).focus()
        keyboard.down("Enter")
        player.is_told("You won!")
        expect(player.button("New game")).to_be_enabled()
    keyboard.down("Enter")
    keyboard.up("Enter")
    keyboard.press("u")
    player.sees(game)


def test_the_space_bar_draws_after_a_click_on_a_reserve(visit):
    player = visit(Game("osmosis", 2))
    player.tap("6D")
    player.has_made(1)
    player.page.keyboard.press("Space")
    player.sees(after("osmosis", 2, "6D draw"))


def test_the_focus_comes_back_to_the_stock(visit):
    player = visit(settings={"guided": False})
    press, stock = player.page.keyboard.press, player.pile("stock")
    player.button("No tips").press("Enter")
    expect(stock).to_be_focused()
    press("n")
    expect(player.button("Deal")).to_be_focused()
    press("Enter")
    expect(player.sheet).to_have_count(0)
    expect(stock).to_be_focused()
    player.button("Klondike").click()
    expect(player.pile("column-7")).to_be_visible()
    expect(stock).to_be_focused()

    player = visit(on_the_way("osmosis", -8))
    player.page.keyboard.press("f")
    player.is_told("You won!")
    expect(player.button("New game")).to_be_focused()
    expect(player.button("New game")).to_be_enabled()
    player.button("New game").press("Enter")
    player.has_made(0)
    expect(player.pile("stock")).to_be_focused()


def test_a_right_click_or_a_key_sends_home_all_that_is_safe_as_one_step(visit):
    player = visit(Game("osmosis", 2))
    player.page.mouse.click(*player.spot("draw"), button="right")
    game = Game("osmosis", 2)
    while safe := game.view().safe:
        game.play(safe[0])
    assert game.moves[:2] == ("6D", "JD")
    player.sees(game)
    player.page.keyboard.press("a")
    player.is_told("No card is safe")
    player.button("Undo").click()
    player.has_made(0)
    player.page.keyboard.press("a")
    player.sees(game)
