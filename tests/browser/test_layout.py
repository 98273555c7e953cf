"""The page fits every window. Where the piles lie is tested in tests/web/layout.test.js."""

import io
import json
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from osmosis import Game
from tests.browser.player import PHONE, after
from tests.lines import LOST_GAME, WINNING_LINES, on_the_way

SMALLEST, LAPTOP = [(320, 568), (640, 360)], (1366, 650)
WINDOWS = [*SMALLEST, (390, 844), (844, 390), (820, 1180), LAPTOP, (1366, 768), (1920, 1080)]

# All that is wrong with the page, in words. Ranks must be at least `leastRank` pixels high.
FAULTS = """async ({readable, leastRank}) => {
  await new Promise((done) => new ResizeObserver(done).observe(document.body));
  for (const animation of document.getAnimations()) animation.finish();
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({visibilityProperty: true}));
  const box = (part) => part.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const name = (part) => part.id || part.dataset.card || part.textContent || part.className;
  const faults = [];
  const report = (fault, parts) => faults.push(...parts.map((part) => `${name(part)} ${fault}`));

  const cards = all("#cards .card");
  const buttons = all("#app button:not(.pile)");
  const chips = all("#memory .chip");
  report("is off the screen", [...cards, ...buttons, ...all("#message, .chip")].filter((part) => {
    const {left, top, right, bottom} = box(part);
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
  }));
  const others = [...buttons, ...all("#message, #extra, .label")];
  report("covers a card or the strip", others.filter((part) =>
    !part.closest("#memory, [data-kind=won]")
    && [...cards, ...chips].some((card) => meet(box(part), box(card)))));
  report("covers a button", buttons.filter((button) => !button.closest("#memory")
    && buttons.some((other) => other !== button && meet(box(button), box(other)))));
  report("is cut short", all("header, .facts, .facts p > *, header button, #table > button")
    .filter((part) => part.scrollWidth > part.clientWidth + 1));
  report("is too small to tap", all("header button, #actions button, #table > button")
    // The name of the rules stands in a line of text, and New game does the same.
    .filter((button) => Math.min(box(button).width, box(button).height)
      < (button.id === "rules" ? 24 : 43.9)));

  const leastText = innerWidth < 600 || innerHeight < 500 ? 12 : 14;
  report("has small text", all("#app :not(svg, svg *)").filter((part) =>
    [...part.childNodes].some((node) => node.data?.trim())
    && parseFloat(getComputedStyle(part).fontSize) < leastText));
  report("cannot be read", cards.filter((card) => {
    if (!readable.includes(card.dataset.card)) return false;
    const above = cards.filter((other) => +other.style.zIndex > +card.style.zIndex).map(box);
    const isClear = (part) => !above.some((other) => meet(box(part), other));
    const rank = card.querySelector(".rank path");
    const height = box(rank).height + rank.getAttribute("stroke-width") * rank.getScreenCTM().d;
    const suits = [...card.querySelectorAll(".suit")].slice(0, 2);
    return height < leastRank || !isClear(rank) || !suits.some(isClear);
  }));
  return faults;
}"""


def readable(game):
    for pile in game.view().piles:
        is_squared = pile.kind == "waste" or (pile.kind == "foundation" and game.position.columns)
        yield from filter(None, pile.cards[-max(pile.fan, 1) :] if is_squared else pile.cards)


def check(player, game, sizes):
    player.has_made(len(game.moves))
    faults = {}
    for size in sizes:
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        wanted = {"readable": list(readable(game)), "leastRank": 11 if size in SMALLEST else 14}
        faults[size] = player.page.evaluate(FAULTS, wanted)
    assert {size: found for size, found in faults.items() if found} == {}


def longest_columns(rules):
    games = (on_the_way(rules, played) for played in range(len(WINNING_LINES[rules].moves)))
    return max(games, key=lambda game: max(map(len, game.position.columns)))


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        (on_the_way("peek-3", 12), {}),
        (on_the_way("osmosis", 45), {"leftHanded": True, "largePrint": True}),
        (longest_columns("klondike"), {}),
    ],
    ids=["peek", "osmosis", "klondike"],
)
def test_a_game_fits_each_window_with_readable_cards_and_words(visit, game, settings):
    check(visit(game, settings=settings), game, WINDOWS)


@pytest.mark.parametrize("rules", ["osmosis-3", "canfield"])
def test_the_card_of_a_win_fits_and_covers_no_card_once_put_aside(visit, rules):
    game = on_the_way(rules)
    player = visit(game, settings={"soundOffered": False})
    player.is_told("Your first win")
    check(player, game, WINDOWS)
    player.button("Put aside").click()
    check(player, game, SMALLEST)


@pytest.mark.slow
def test_the_longest_messages_leave_the_cards_readable_in_the_smallest_windows(visit):
    game = after("peek-3", 4, " ".join(LOST_GAME))
    player = visit(game, settings={"offeredAfterLoss": False})
    expect(player.page.locator("#offer")).to_be_visible()
    check(player, game, SMALLEST)
    game.go_to(34)
    for button, words in [
        ("Give up, see why", "Lost at move"),
        ("Answer", "You could have"),
        ("Next", "Here is why"),
        ("Next", "A hint would have said"),
        ("Try again", "Your turn"),
    ]:
        player.button(button).click()
        player.is_told(words)
        check(player, game, SMALLEST)


def test_no_fact_is_cut_from_the_toolbar(visit):
    player = visit(path="/?rules=osmosis-3-strict&deal=12345678901234567890&beat=1000-4000")
    game = Game("osmosis-3-strict", 12345678901234567890)
    check(player, game, [LAPTOP, (1280, 720), (1024, 768), (600, 900), PHONE])


def test_text_follows_the_size_set_in_the_browser(visit):
    def enlarge(page):
        sizes = {"fontSizes": {"standard": 24}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)

    game = on_the_way("osmosis", 30)
    player = visit(game, before=enlarge)
    expect(player.page.locator(".label").first).to_have_css("font-size", "21px")
    check(player, game, [(1366, 768), (820, 1180)])


@pytest.mark.parametrize("rules", ["osmosis", "klondike"])
def test_large_text_on_a_phone_grows_the_words_and_leaves_the_cards_their_size(visit, rules):
    player = visit(on_the_way(rules, 30), size=PHONE)
    browser = player.page.context.new_cdp_session(player.page)
    measure = """() => ({
      cards: [...document.querySelectorAll("#cards .card")].map((card) => card.offsetHeight),
      words: parseFloat(getComputedStyle(document.querySelector("#undo")).fontSize),
      width: document.documentElement.scrollWidth,
    })"""
    found = []
    for size in (16, 32):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        player.box(player.pile("stock"))
        found.append(player.page.evaluate(measure))
    usual, large = found
    assert large["words"] == 2 * usual["words"]
    assert large["cards"] == pytest.approx(usual["cards"], rel=0.05)
    assert large["width"] == PHONE[0]
    player.button("Undo").click()
    player.has_made(29)


@pytest.mark.parametrize("size", SMALLEST)
def test_a_deal_number_that_is_refused_stays_in_view(visit, size):
    player = visit(size=size)
    player.expects_failed_requests = True
    player.button("New game").click()
    player.sheet.get_by_role("radio", name="Number").check()
    number = player.sheet.get_by_label("Deal number")
    number.fill("six")
    player.button("Deal").click()
    expect(player.sheet).to_contain_text("not a deal number")
    box = player.box(number)
    lowest = [box["x"] + 20, box["y"] + box["height"] - 3]
    assert number.evaluate("(input, at) => document.elementFromPoint(...at) === input", lowest)


def test_a_zoomed_phone_scrolls_rather_than_shrink_the_cards(visit):
    player = visit(after("peek-3", 18, "draw"), size=(PHONE[0] // 2, PHONE[1] // 2))
    assert player.box(player.pile("stock"))["width"] >= 40
    player.pile("stock").click()
    player.has_made(2)


def test_suits_differ_in_shape_and_not_by_colour_alone(visit):
    player = visit(on_the_way("osmosis", 45), size=PHONE)

    def silhouette(card):
        picture = Image.open(io.BytesIO(player.card(card).locator(".suit").screenshot()))
        return picture.convert("L").resize((20, 20)).point(lambda grey: 255 * (grey < 170))

    for a, b in combinations([silhouette("2" + suit) for suit in "CDHS"], 2):
        assert ImageStat.Stat(ImageChops.difference(a, b)).mean[0] > 255 * 0.08


def test_discarded_cards_are_dimmed_under_strict_rules_alone(visit):
    for rules, dimmed in (("osmosis-3", 0), ("osmosis-3-strict", 3)):
        player = visit(after(rules, 18, "draw draw"))
        expect(player.page.locator(".card.spent")).to_have_count(dimmed)


def test_the_memory_strip_groups_the_seen_cards_as_the_next_pass_will(visit):
    game = Game("osmosis-3", 18)
    player = visit(game)
    player.play(game, ["draw", "JC", "draw"])
    groups = player.page.locator("#memory li")
    expect(groups).to_have_count(12)
    expect(groups.first.get_by_role("option").nth(1)).to_have_accessible_name("6 of clubs, fits")
    unseen = [group.locator(".unseen").count() for group in groups.all()]
    assert unseen == [0, 1, *[3] * 9, 1]


def test_a_draw_restyles_little_of_the_page(visit, browser):
    """One selector that ends in any element, behind a :has(), restyles every pip of every card."""
    player = visit(on_the_way("osmosis", 90))
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.page.keyboard.press("d")
    player.has_made(91)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyles = [event for event in events if event["name"] == "UpdateLayoutTree"]
    most = max(event["args"].get("elementCount", 0) for event in restyles)
    assert 0 < most < player.page.locator("#cards *").count() / 4
