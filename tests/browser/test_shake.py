"""Random hands on every screen, with answers delayed or dropped.

OSMOSIS_SHAKE="SEEDS STEPS" runs it for longer, as in "20 1000".
"""

import os
import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import Error

from osmosis.engine.record import read_record
from tests.browser.offline import made_ready, sync
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, after, centre
from tests.lines import LOST_GAME, on_the_way

SEEDS, STEPS = map(int, os.environ.get("OSMOSIS_SHAKE", "2 50").split())
KEYS = [*"dddggaauuyhfnsmw1234?", "Tab", "Shift+Tab", "Escape", "Escape", "Enter", "Space"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Control+z"]
CONTROLS = """() => [...(document.querySelector("dialog") ?? document).querySelectorAll(
    "button, label, summary, input[type=range], dialog")]
  .filter((control) => control.checkVisibility() && !/Import|a file/.test(control.textContent))
  .map((control) => control.getBoundingClientRect().toJSON())
  .filter(({top, bottom}) => top >= 0 && bottom <= innerHeight)"""
FOCUS_SHOWS = """() => {
  const focus = document.activeElement;
  return !document.querySelector(".pile") || focus !== document.body && focus.checkVisibility();
}"""
NO_ENTRY_LEFT_BY_A_SHEET = """() =>
  history.state.depth === location.search.includes("review") + Boolean(history.state.game.from)"""


class Line:
    """Lets most requests through, holds some back for a few steps, and loses a few."""

    def __init__(self, chance):
        self.chance, self.held, self.is_rough = chance, [], True

    def __call__(self, route):
        luck = self.chance.random() if self.is_rough else 1
        if luck < 0.15:
            self.held.append(route)
        elif luck < 0.19:
            route.abort()
        elif luck < 0.23:
            route.fetch()
            route.abort()
        else:
            route.continue_()

    def let_go(self):
        while self.held:
            self.held.pop().continue_()


class Hands:
    def __init__(self, player, chance):
        self.player, self.page, self.chance = player, player.page, chance
        self.has_outrun = False

    def spot(self):
        boxes = self.page.evaluate(CONTROLS)
        return (
            centre(self.chance.choice(boxes)) if boxes and self.chance.random() < 0.93 else (5, 90)
        )

    def press(self):
        self.page.mouse.click(*self.spot())

    def double_press(self):
        self.page.mouse.dblclick(*self.spot(), delay=self.chance.choice([0, 60]))

    def tap(self):
        self.page.touchscreen.tap(*self.spot())

    def key(self):
        self.page.keyboard.press(key := self.chance.choice(KEYS))
        if key.endswith("Tab") and not self.page.evaluate("document.hasFocus()"):
            self.page.keyboard.press(key)  # round the browser's own controls, and back in

    def reload(self):
        self.has_outrun |= self.player.is_asking
        try:
            self.page.reload()
        except Error as error:  # a Back that is still under way cancels it
            if "ERR_ABORTED" not in error.message:
                raise

    def back(self):
        self.page.evaluate("history.back()")

    def resize(self):
        width, height = self.chance.choice([DESKTOP, PHONE, SIDEWAYS, (320, 568), (667, 375)])
        self.page.set_viewport_size({"width": width, "height": height})


MIX = {"press": 30, "double_press": 10, "tap": 10, "key": 35, "reload": 2, "back": 5, "resize": 3}


def agrees_with_the_store(player):
    page = player.page
    page.wait_for_function(NO_ENTRY_LEFT_BY_A_SHEET)
    state, review = page.evaluate("history.state"), re.search(r"review=(\w+)(&decided)?", page.url)
    game_id = review[1] if review else state["game"]["id"]
    query = "?as_decided=true" if review and review[2] else ""
    answer = page.request.get(f"/api/games/{game_id}/record{query}")
    if not answer.ok:  # deleted, and the deal after it was lost on the line
        return page.reload() and player.pile("stock").wait_for()
    game = read_record(answer.json()["record"])
    if review:
        game.go_to(int(re.search(r"move=(\d+)", page.url)[1]))
    return player.sees(game)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.slow
def test_no_hands_and_no_line_can_upset_the_page(visit, seed):
    game = (
        on_the_way("osmosis", -30)
        if seed % 4 in (1, 2)
        else after("osmosis-3", 4, " ".join(LOST_GAME))
    )
    keeps = seed % 2 == 1  # then the device takes over, and it is syncing that the line upsets
    player = visit(game, has_touch=True, settings={"speed": "fast"}, keeps=keeps)
    if keeps:
        made_ready(player)
    player.expects_failed_requests = True
    page, chance, done = player.page, Random(seed), Counter()
    hands, line = Hands(player, chance), Line(Random(seed))
    player.watch_requests()
    page.route("**/api/**", line)
    # As in a tab of its own, Back has no other page to leave for.
    page.context.new_cdp_session(page).send("Page.resetNavigationHistory")

    for step in range(1, STEPS + 1):
        [action] = chance.choices(list(MIX), list(MIX.values()))
        getattr(hands, action)()
        done[action] += 1
        page.wait_for_timeout(20)
        page.wait_for_function(FOCUS_SHOWS)
        assert player.complaints() == [], (step, action)
        if step % 4 == 0:
            line.let_go()
        if step % 40 == 0:
            line.is_rough = False
            player.come_to_rest()
            if hands.has_outrun:  # a move that lands after a reload is as if from another tab
                hands.has_outrun = False
                page.reload()
                player.come_to_rest()
            if keeps:
                sync(player)
                player.come_to_rest()
            agrees_with_the_store(player)
            line.is_rough = True
    line.is_rough = False
    assert len(done) > 5
