"""The main paths, in Firefox and in WebKit. A browser is slow to start, so each test goes far."""

from selenium.webdriver import Keys

from osmosis import Game
from tests.browser.player import after
from tests.lines import LOST_GAME, on_the_way
from tests.waiting import eventually

UNDERLINED = """() => [...document.querySelectorAll("#games button")]
  .filter((tab) => getComputedStyle(tab).borderBottomColor !== "rgba(0, 0, 0, 0)")
  .map((tab) => tab.dataset.rules)"""


def has_focus(player, selector):
    eventually(
        lambda: player.evaluate("(which) => document.activeElement.matches(which)", selector)
    )


def has_sheet(player, title):
    eventually(lambda: player.text("dialog[open] h2"), lambda shown: shown == title)


def test_taps_drags_keys_double_clicks_sheets_and_tabs(player, server):
    player.open(server, Game("osmosis", 18))
    player.drag("8C", "foundation-1")
    player.sees(on_the_way("osmosis", 1))
    player.tap("draw")
    player.sees(on_the_way("osmosis", 2))
    player.type(Keys.SPACE)
    player.sees(on_the_way("osmosis", 3))
    player.tap("6C")
    player.sees(on_the_way("osmosis", 4))
    player.type("ddu")
    player.sees(on_the_way("osmosis", 5))
    player.driver.refresh()
    player.sees(on_the_way("osmosis", 5))
    has_focus(player, "[data-pile=stock]")
    player.type(Keys.DOWN)
    has_focus(player, "[data-pile=waste]")
    player.type(Keys.ENTER)
    player.sees(on_the_way("osmosis", 6))

    player.open(server, Game("osmosis", 2))
    player.mouse(player.spot("6D"), clicks=2)  # the jack under it could be played too
    player.tap("draw")
    player.sees(game := after("osmosis", 2, "6D draw"))

    player.press("New game", clicks=2)
    has_sheet(player, "New game")
    has_focus(player, "dialog, dialog *")
    player.driver.back()
    has_sheet(player, None)
    has_focus(player, "[data-pile=stock]")
    player.sees(game)

    player.type("m")
    has_sheet(player, "Menu")
    player.type(Keys.ESCAPE)
    has_sheet(player, None)
    eventually(lambda: player.evaluate("() => !history.state.isSheet"))
    has_focus(player, "[data-pile=stock]")

    assert player.evaluate(UNDERLINED) == ["osmosis"]
    player.mouse(player.middle("[data-rules=klondike]"))
    eventually(lambda: player.evaluate(UNDERLINED), ["klondike"].__eq__)
    eventually(lambda: player.text("h1"), "Klondike Solitaire".__eq__)


def test_a_review_that_outlasts_a_reload_and_a_puzzle(player, server):
    player.open(server, lost := after("osmosis-3", 4, " ".join(LOST_GAME)))
    player.type("m")
    player.press("Review this game Looks at the hidden cards")
    player.is_told("Lost at move 35")
    has_focus(player, "[type=range]")
    player.type(Keys.LEFT)
    player.sees(earlier := after("osmosis-3", 4, " ".join(LOST_GAME[:33])))
    player.driver.refresh()
    player.sees(earlier)
    player.driver.back()
    player.sees(lost)
    player.is_told("No moves left")

    player.driver.get(f"{server.url}/?puzzle=1")
    player.is_told("The first card that fits loses")
    player.type("dw")
    player.is_told("That loses")
    player.press("Take it back")
    player.is_told("The first card that fits loses")
    player.type("dwdddwww")
    player.is_told("Solved!")
