"""Winning, online and offline."""

from selenium.webdriver import Keys

from tests.browser.line import Line
from tests.lines import WINNING_LINES, on_the_way
from tests.waiting import eventually

RESULTS = (
    """async () => (await (await fetch("/api/history")).json()).games.map((it) => it.result)"""
)


def test_a_game_is_won_online_and_one_offline_and_both_reach_the_server(player, server):
    with Line(server) as line:
        player.open(line, on_the_way("peek", -8))
        player.press("Finish the game")
        player.is_told("You won! Your first win")
        player.type(Keys.SHIFT)  # ends the cascade, after which the win card shows
        player.press("New game")
        eventually(lambda: player.text("#moves"), "0".__eq__)

        player.open(line, game := on_the_way("osmosis", -9))
        player.type("s")
        eventually(lambda: player.text("#readiness"), lambda said: "is ready" in (said or ""))
        line.cut()

        player.driver.get(line.url)
        player.sees(game)
        move = WINNING_LINES["osmosis"].moves[-9]
        player.tap(move)
        game.play(move)
        player.sees(game)
        player.press("Finish the game")
        player.is_told("You won!")
        player.driver.get(line.url)  # the driver's own reload would pass the service worker by
        eventually(lambda: player.text("#message"), lambda said: "You won!" in (said or ""))

        line.mend()
        eventually(lambda: player.evaluate(RESULTS), ["won", "won"].__eq__)
