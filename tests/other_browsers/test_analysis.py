"""The compiled solvers, with no server to ask."""

from benchmarks.reviews import played_out
from osmosis import Game
from osmosis.analysis.review import review
from tests.browser.line import Line
from tests.browser.storage import in_storage
from tests.waiting import eventually


def test_lost_games_get_the_librarys_reviews(player, server):
    games = [played_out(Game("osmosis", 19)), played_out(Game("canfield", 201786))]
    with Line(server) as line:
        for game in games:
            player.open(line, game)
        player.type("s")
        eventually(lambda: player.text("#readiness"), lambda said: "is ready" in (said or ""))
        line.cut()

        ids = {row["rules"]: row["id"] for row in in_storage(player, "rows")}
        for game in games:
            player.driver.get(f"{line.url}/?review={ids[game.rules]}")
            player.is_told(review(game).summary)
