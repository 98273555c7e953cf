"""The page's own solvers, once its Python is up."""

import pytest
from playwright.sync_api import expect

from osmosis import hint
from osmosis.analysis.review import review
from tests.browser.offline import made_ready
from tests.browser.player import HOLD, after, played_out

COUNT_WORKERS = """
const {terminate} = Worker.prototype;
window.ended = new Set();
Worker.prototype.terminate = function () { ended.add(this); terminate.call(this) };"""


@pytest.mark.slow
def test_the_page_gives_the_librarys_advice_and_asks_the_server_for_none(visit, line):
    lost = played_out("osmosis", 19)
    game = after("osmosis", 19, " ".join(lost.moves[:28]))
    player = made_ready(visit(game, at=line))
    line.asked.clear()
    player.button("Hint").click()
    player.is_told(hint(game).reason)
    player.menu("Can I still win?")
    player.is_told("This game can still be won")
    assert "/api/run" not in line.asked

    player.store(lost)
    made_ready(player.open())
    line.asked.clear()
    player.menu("Review")
    player.is_told(review(lost).summary)
    assert "/api/run" not in line.asked


@pytest.mark.slow
def test_an_undecided_review_searches_on_and_stop_ends_its_worker(visit):
    player = made_ready(visit(after("klondike-3", 8, "draw"), script=COUNT_WORKERS))
    page = player.page
    release = page.evaluate_handle(HOLD, '"step":1')
    player.menu("Review this game")
    player.is_told("Searching further")
    expect(page.get_by_role("progressbar")).to_be_visible()
    ended = page.evaluate("ended.size")
    player.button("Stop").click()
    player.is_told("could not tell")
    assert page.evaluate("ended.size") == ended + 1

    release.evaluate("(release) => release()")
    player.button("Search on").click()
    expect(player.message).to_contain_text("This game can still be won", timeout=120_000)
