"""Links as people pass them on, and Back from the text under the table."""

from playwright.sync_api import expect

from osmosis import Game
from tests.lines import on_the_way


def test_a_refused_link_says_why_even_over_a_won_game(visit):
    player = visit(on_the_way("osmosis"))
    for link, why in [("?deal=seven", "seven"), ("?date=soon", "not a date"), ("?review=abc", "")]:
        player.open(f"/{link}")
        player.is_told("That link could not be opened")
        player.is_told(why)
        player.button("OK").click()
        expect(player.page.locator("#message-bar")).to_have_attribute("data-kind", "won")


def test_a_link_opens_with_the_end_of_a_sentence_on_it(visit):
    player = visit(path="/?rules=peek&amp;deal=5”。")
    player.sees(Game("peek", 5))
    player.open("/?rules=peek&date=2024-02-29).")
    expect(player.page).to_have_url("/?rules=peek&date=2024-02-29")


def test_back_from_the_text_returns_to_the_table(visit):
    player = visit()
    page = player.page
    player.show_the_text()
    for way_back in (page.go_back, lambda: page.evaluate("scrollTo(0, 0)")):
        player.menu("How to play")
        player.button("More about Osmosis").click()
        expect(player.pile("stock")).not_to_be_in_viewport()
        way_back()
        expect(player.pile("stock")).to_be_in_viewport()
        page.wait_for_function("() => !history.state.isSheet")
    page.go_back()
    assert page.url == "about:blank"
