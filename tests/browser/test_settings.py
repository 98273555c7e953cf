import json

from playwright.sync_api import expect

from osmosis import Game
from tests.browser.player import PHONE, after

AUTOMATIC = {"autoplay": True}


def with_clock(page):
    page.clock.install(time=0)


def switch(player, name):
    player.menu("Settings")
    player.unfold()
    player.sheet.get_by_label(name).click()
    player.close_sheet()


def test_the_left_handed_layout_is_the_first_switch_and_is_remembered(visit):
    player = visit(size=PHONE)
    assert player.box(player.pile("stock"))["x"] > PHONE[0] / 2
    player.menu("Settings")
    first = player.sheet.get_by_role("switch").first
    expect(first).to_have_accessible_name("Left-handed layout")
    first.check()
    player.open()
    assert player.box(player.pile("stock"))["x"] < PHONE[0] / 4


def test_the_table_is_green_until_another_is_chosen_and_can_follow_the_system(visit):
    player = visit(color_scheme="dark")
    body = player.page.locator("body")
    expect(body).to_have_css("background-color", "rgb(10, 71, 39)")
    player.menu("Settings")
    expect(player.sheet.get_by_label("Timer")).to_be_hidden()
    player.sheet.get_by_label("System").check()
    expect(body).to_have_css("background-color", "rgb(13, 55, 60)")
    player.page.emulate_media(contrast="more")
    expect(body).to_have_css("background-color", "rgb(0, 0, 0)")
    player.sheet.get_by_label("Light").check()
    player.open()
    expect(body).to_have_css("background-color", "rgb(169, 207, 198)")


def test_marking_starts_off_where_looking_is_the_game_and_each_game_keeps_its_choice(visit):
    player = visit(Game("klondike-3", 44))
    marked = player.page.locator(".card.playable")
    expect(marked).to_have_count(0)
    switch(player, "Mark playable cards")
    player.open("/klondike")
    expect(marked).to_have_count(3)
    switch(player, "Mark playable cards")
    expect(marked).to_have_count(0)
    player.open("/?rules=osmosis&deal=18")
    expect(marked).to_have_count(1)


def test_sound_is_off_until_it_is_switched_on(visit):
    count = """window.notes = 0; const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) {
        document.body.dataset.notes = ++notes; start.call(this, when) }"""
    game = Game("osmosis", 18)
    player = visit(game, before=lambda page: page.add_init_script(count))
    player.play(game, ["8C"])
    switch(player, "Sound")
    player.play(game, ["draw"])
    expect(player.page.locator("body")).to_have_attribute("data-notes", "1")


def test_settings_stored_by_the_first_release_or_damaged_still_open(visit):
    first_release = {"theme": "contrast", "timer": False, "variants": {"Peek": "peek-3"}}
    player = visit(settings=first_release | {"leftHanded": "very", "unheard_of": 1})
    expect(player.page.locator("html")).to_have_attribute("data-theme", "contrast")
    expect(player.page.locator("html")).to_have_attribute("data-left-handed", "false")
    player.button("Peek").click()
    expect(player.page.locator("#rules")).to_have_text("Peek, draw three")
    assert json.loads(player.page.evaluate("localStorage['osmosis.settings']"))["version"] == 2
    player.page.evaluate("localStorage['osmosis.settings'] = '{broken'")
    player.open()
    expect(player.page.locator("#time")).to_be_visible()


def test_automatic_play_can_be_undone_without_playing_again_and_turned_off(visit):
    player = visit(Game("osmosis", 18), settings=AUTOMATIC, before=with_clock)
    player.tap("draw")
    player.sees(after("osmosis", 18, "draw 8C"))
    player.button("Undo").click()
    player.has_made(1)
    player.page.clock.run_for(5000)
    switch(player, "Automatic play")
    player.tap("draw")
    player.has_made(2)
    player.page.clock.run_for(5000)
    player.tap("draw")
    player.sees(after("osmosis", 18, "draw draw draw"))


def test_the_timer_starts_at_the_first_move_stops_while_hidden_and_can_be_hidden(visit):
    game = Game("osmosis", 18)
    player = visit(game, before=with_clock)
    page, time = player.page, player.page.locator("#time")

    def set_hidden(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              if (!value) delete document.hidden;
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def minutes_after(more):
        page.clock.fast_forward(more * 60_000)
        page.clock.run_for(500)
        return int(time.inner_text().split(":")[0])

    assert minutes_after(5) == 0
    player.play(game, ["draw"])
    assert minutes_after(2) == 2
    set_hidden(True)
    assert minutes_after(10) == 2
    set_hidden(False)
    player.open()
    expect(time).to_contain_text("2:0")
    assert minutes_after(1) == 3
    switch(player, "Timer")
    expect(time).to_be_hidden()


def test_how_to_play_is_true_to_the_rules_in_use(visit):
    player = visit(Game("peek-3-strict", 1))
    player.menu("How to play")
    expect(player.sheet).to_contain_text("cannot play the older cards")
    expect(player.sheet.locator(".picture .card").first).to_be_visible()
