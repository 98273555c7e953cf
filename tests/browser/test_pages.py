"""Each game's page: its address, the text under the table, and scrolling."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, after, centre


def test_each_address_opens_its_game_and_the_text_follows_the_table(visit):
    player = visit(own := after("klondike-3", 44, "draw"))
    player.show_the_text()
    page, heading = player.page, player.page.get_by_role("heading", level=1)
    expect(heading).to_have_text("Klondike Solitaire")
    player.button("Peek").click()
    expect(heading).to_have_text("Peek Solitaire")
    assert page.url.endswith("/peek")
    assert page.title().startswith("Peek Solitaire")
    player.open("/klondike").sees(own)
    player.open("/")
    expect(page.locator("#rules")).to_have_text("Osmosis, draw one")
    page.goto("/privacy")
    page.get_by_role("link", name="Contact us").click()
    expect(page.get_by_label("Your message")).to_be_visible()


def test_playing_never_scrolls_the_page_and_reading_never_plays(visit):
    player = visit(after("osmosis", 18), size=PHONE, has_touch=True, is_mobile=True)
    player.show_the_text()
    page = player.page
    send = page.context.new_cdp_session(page).send

    def swipe_up(part):
        x, y = centre(player.box(part))
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
            send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": [{"x": x, "y": y - 20 * step}]},
            )
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        player.box(part)
        return page.evaluate("scrollY")

    for part in (player.pile("foundation-4"), page.locator(".label").first):
        assert swipe_up(part) == 0
    for key in ("Space", "ArrowDown"):
        page.keyboard.press(key)
    player.button("Undo").press("ArrowDown")
    page.mouse.move(*player.spot("8C"))
    page.mouse.down()
    page.mouse.wheel(0, 200)
    page.mouse.up()
    player.has_made(2)
    assert page.evaluate("scrollY") == 0

    assert swipe_up(page.locator("#message-bar")) > 0
    page.evaluate("scrollTo(0, 700)")
    expect(page.locator("#about")).to_be_focused()
    page.keyboard.press("d")
    page.keyboard.press("Home")
    expect(player.pile("stock")).to_be_focused()
    page.keyboard.press("Space")
    player.has_made(3)
    player.menu("How to play")
    player.button("More about Osmosis").click()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
