"""Playing by keyboard and by screen reader, and axe-core on every screen."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from osmosis import Game
from osmosis.engine.cards import PACK, card_name
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, after, played_out
from tests.lines import WINNING_LINES, on_the_way

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SCREENS = [
    "Share this deal",
    "Learn",
    "Today",
    "Statistics",
    "History",
    "Your data",
    "How to play",
    "Settings",
    "Keyboard shortcuts",
    "Something odd, or an idea?",
]


@pytest.mark.slow
def test_a_game_is_won_from_the_names_that_a_screen_reader_hears(visit):
    player = visit(on_the_way("osmosis", 60))
    playable = player.page.get_by_role("button", name=re.compile(", playable"))
    stock = player.page.get_by_role("button", name=re.compile("^Stock"))
    for made in range(60, len(WINNING_LINES["osmosis"].moves)):
        player.has_made(made)
        (playable.first if playable.count() else stock).dispatch_event("click")
    expect(player.speech).to_contain_text("You won!")


def test_arrows_walk_the_piles_with_the_focus_in_view(visit):
    player = visit(Game("osmosis", 18))
    keyboard = player.page.keyboard
    for key, pile in [("Left", "foundation-1"), ("Left", "reserve-1"), ("Down", "reserve-2")]:
        keyboard.press(f"Arrow{key}")
        expect(player.pile(pile)).to_be_focused()
    expect(player.pile("reserve-2")).to_have_css("outline-style", "solid")
    player.pile("stock").press("Enter")
    keyboard.press("Space")
    player.has_made(2)
    keyboard.press("?")
    expect(player.sheet).to_contain_text("Say what each row needs")
    keyboard.press("Escape")
    expect(player.pile("stock")).to_be_focused()


def test_single_keys_can_be_switched_off(visit):
    player = visit(Game("osmosis", 18), settings={"shortcuts": False})
    player.page.keyboard.press("d")
    player.tap("8C")
    player.sees(after("osmosis", 18, "8C"))


def test_a_pile_with_several_moves_asks_which(visit):
    def choices(game):
        plays = game.view().plays
        return [p for p in plays if sum(other.source == p.source for other in plays) > 1]

    game = next(game for n in range(99) if choices(game := on_the_way("klondike", n)))
    first, second = [play for play in choices(game) if play.source == choices(game)[0].source][:2]
    player = visit(game)
    player.pile(first.source).press("Enter")
    player.is_told("Which move?")
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    game.play(second.move)
    player.sees(game)
    expect(player.pile(first.source)).to_be_focused()


def test_moves_turned_cards_and_needs_are_spoken(visit):
    game = Game("osmosis", 18)
    player = visit(game)
    last = player.speech.locator("p").last
    reserve = next(play.source for play in game.view().plays)
    expect(player.pile(reserve)).to_have_accessible_name(
        f"Reserve {reserve[-1]}: 8 of clubs, playable. 3 face down"
    )
    player.play(game, ["8C"])
    turned = card_name(game.position.reserves[int(reserve[-1]) - 1][-1])
    expect(last).to_have_text(f"8 of clubs to clubs row. Reserve {reserve[-1]}: {turned}.")
    player.play(game, ["draw"])
    player.play(game, ["draw"])
    expect(last).to_have_text("Waste: 6 of clubs, playable.")
    player.page.keyboard.press("r")
    expect(last).to_contain_text("The second row starts with a 2.")
    expect(last).to_contain_text("Playable now: 6 of clubs.")


def test_no_face_down_card_is_in_the_page(visit):
    game = on_the_way("osmosis-3", 12)
    player = visit(game)
    player.page.keyboard.press("t")
    player.sees(game)
    html = player.page.locator("#app").inner_html()
    found = {card for card in PACK if f'"{card}"' in html or card_name(card) in html}
    assert found == {card for pile in game.view().piles for card in pile.cards if card}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "size"), [("green", PHONE), ("contrast", SIDEWAYS), ("light", DESKTOP)]
)
def test_axe_finds_no_violation_on_any_screen(visit, theme, size):
    settings = {"theme": theme, "memory": True}
    player = visit(
        played_out("osmosis-3", 3), size=size, settings=settings, reduced_motion="reduce"
    )
    page = player.page
    page.evaluate(Axe().axe_script)

    def check():
        options = {"runOnly": WCAG, "rules": {"target-size": {"enabled": True}}}
        results = page.evaluate(
            "async (options) => (await axe.run(options)).violations",
            options | {"resultTypes": ["violations"], "preload": False},
        )
        assert [(found["id"], found["nodes"][0]["html"]) for found in results] == []

    def check_sheet(title):
        expect(player.sheet.get_by_role("heading", level=2)).to_have_text(title)
        player.sheet.locator("details").evaluate_all("(all) => all.map((it) => it.open = true)")
        check()
        player.close_sheet()

    check()
    player.menu("Review")
    player.is_told("Lost at move")
    check()
    player.button("Answer").click()
    check()
    player.button("Klondike").click()
    expect(player.pile("column-7")).to_be_visible()
    check()
    player.button("Osmosis").click()
    expect(player.pile("reserve-4")).to_be_visible()
    player.menu("Restart")
    player.has_made(0)
    for screen in SCREENS if theme == "green" else ["Settings"]:
        player.button(screen).click() if screen in ("Learn", "Today") else player.menu(screen)
        check_sheet(re.compile(screen.split()[0]))
    page.keyboard.press("m")
    check_sheet("Menu")
    page.keyboard.press("n")
    check_sheet("New game")
    player.open("/?lesson=regrouping").is_told("The strip shows")
    page.evaluate(Axe().axe_script)
    check()
    player.store(on_the_way("osmosis"))
    link = f"/?rules=osmosis&deal={WINNING_LINES['osmosis'].deal}"
    player.open(f"{link}&name=Ann&beat=90-100-1").open(f"{link}&got=17-37-61")
    player.open("/?rules=osmosis").is_told("Your first win")
    player.show_the_text()
    page.evaluate(Axe().axe_script)
    check()
    player.button("Share").click()
    check_sheet("Results")
