"""The tables and card backs, and what a touch screen is spared."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.lines import on_the_way

# The felt is a gradient, whose contrast axe cannot judge. These are WCAG's least ratios.
ON_FELT = ["felt", "felt-glow"]
WORDS = ["ink", "ink-soft"]
SIGNS = ["faint", "accent", "alert", "focus", "noted"]
SUITS = ["open-rank", "open-red", "open-black", "open-diamonds", "open-clubs"]
CONTRASTS = [
    *((ink, [ground], 4.5) for ink in WORDS for ground in [*ON_FELT, "bar", "sheet"]),
    *((ink, [ground], 4.5) for ink in ["open", "alert", "accent"] for ground in ["bar", "sheet"]),
    *((ink, [ground], 3) for ink in SIGNS for ground in ON_FELT),
    *((ink, [ground, "lane", "open-fill"], 3) for ink in SUITS for ground in ON_FELT),
    *((ink, ["paper"], 4.5) for ink in ["red", "black", "diamonds", "clubs"]),
    ("on-primary", ["primary"], 4.5),
]
COLOUR = "(sign) => getComputedStyle(sign).color"
TOO_FAINT = """(contrasts) => {
  const probe = document.body.appendChild(document.createElement("i"));
  const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
  const light = (layers) => {
    for (const name of layers) {
      probe.style.color = `var(--${name})`;
      pen.fillStyle = getComputedStyle(probe).color;
      pen.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
      .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return contrasts.filter(([ink, ground, least]) => {
    const ratio = light([ink]) / light(ground);
    return Math.max(ratio, 1 / ratio) < least;
  });
}"""


def test_every_table_has_enough_contrast_and_every_back_is_its_own(visit):
    player = visit(on_the_way("osmosis", 30))
    player.menu("Settings")

    def looks(group, style):
        found, radios = set(), player.sheet.get_by_role("group", name=group, exact=True)
        expect(radios).to_be_visible()
        for radio in radios.locator("input").all():
            radio.check()
            assert player.page.evaluate(TOO_FAINT, CONTRASTS) == [], len(found)
            found.add(player.page.evaluate(style))
        return len(found)

    assert looks("Table", "getComputedStyle(document.body).backgroundColor") == 5
    back = "getComputedStyle(document.querySelector('#cards .back')).backgroundImage"
    assert looks("Card backs", back) == 3


def test_an_open_slot_has_the_colour_of_its_suit(visit):
    player = visit(on_the_way("osmosis", 30))
    clubs, hearts, spades = (
        player.slot(row, rank).locator("svg").last.evaluate(COLOUR)
        for row, rank in ((1, "3"), (2, "4"), (3, "7"))
    )
    assert clubs == spades != hearts


def test_forced_dark_mode_leaves_the_cards_white(visit):
    player = visit(on_the_way("osmosis", 1), settings={"theme": "light"}, color_scheme="dark")
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    card = Image.open(io.BytesIO(player.card("2C").screenshot())).convert("L")
    assert card.getpixel((card.width // 4, card.height // 2)) > 240


def test_the_last_card_home_is_marked_and_redo_shows_only_after_an_undo(visit):
    game = on_the_way("osmosis", 0)
    player = visit(game)
    player.play(game, ["8C", "draw", "draw", "6C", "draw"])
    expect(player.page.locator(".card.latest")).to_have_attribute("data-card", "6C")
    expect(player.button("Redo")).to_be_hidden()
    player.button("Undo").click()
    player.button("Undo").click()
    expect(player.page.locator(".card.latest")).to_have_attribute("data-card", "8C")
    player.button("Redo").click()
    player.button("Redo").click()
    expect(player.button("Redo")).to_be_hidden()


def test_a_win_sends_the_cards_cascading_until_a_key_is_pressed(visit):
    game = on_the_way("osmosis", -1)
    player = visit(game, settings={"speed": "fast"})
    player.type(game, ["TD"])
    expect(player.page.locator(".flown").first).to_be_attached()
    player.page.keyboard.press("Shift")
    expect(player.page.locator(".flown, .cascade")).to_have_count(0)


def test_a_touch_screen_hears_of_keys_only_once_one_is_pressed(visit):
    player = visit(size=PHONE, has_touch=True, is_mobile=True)
    player.button("Menu").tap()
    expect(player.sheet).to_contain_text("How to play")
    expect(player.sheet).not_to_contain_text("Keyboard")
    player.button("Settings").tap()
    expect(player.sheet).to_contain_text("Timer")
    expect(player.sheet).not_to_contain_text("shortcuts")
    player.close_sheet()
    player.page.keyboard.press("?")
    expect(player.sheet).to_contain_text("Keyboard shortcuts")
