"""Random hands on every screen and in every kind of game, with answers delayed or dropped.

OSMOSIS_SHAKE="SEEDS STEPS" runs it for longer, as in "20 1000".
"""

import os
import re
from collections import Counter
from contextlib import contextmanager
from random import Random

import pytest
from playwright.sync_api import Error, expect

from osmosis import Game
from osmosis.engine.record import read_record
from tests.browser.offline import SAVE_DATA
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, after, centre
from tests.browser.storage import in_storage
from tests.lines import LOST_GAME, on_the_way

SEEDS, STEPS = map(int, os.environ.get("OSMOSIS_SHAKE", "2 50").split())
KEYS = [*"dddggaauuyhfnsmw1234?", "Tab", "Shift+Tab", "Escape", "Escape", "Enter", "Space"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Control+z"]
CONTROLS = """() => [...(document.querySelector("dialog") ?? document).querySelectorAll(
    "button, label, summary, input[type=range], dialog")]
  .filter((control) => control.checkVisibility())
  .filter((control) => !/Import|a file|Delete|the language/.test(control.textContent))
  .map((control) => control.getBoundingClientRect().toJSON())
  .filter(({top, bottom}) => top >= 0 && bottom <= innerHeight)"""
FOCUS_SHOWS = """() => {
  const focus = document.activeElement;
  return !document.querySelector(".pile") || focus !== document.body && focus.checkVisibility();
}"""
# The page writes its history entry whenever another game comes to the table.
LOG_THE_TABLE = """for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (state, ...rest) => {
    sessionStorage.shown = `${sessionStorage.shown ?? ""} ${state.game.id}`;
    write(state, ...rest);
  };
}"""
SHEET_TEXT = "() => document.querySelector('dialog')?.innerText ?? ''"
KINDS = ["regular", "daily", "linked", "challenge", "practice"]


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

    @contextmanager
    def calm(self):
        self.is_rough = False
        self.let_go()
        yield
        self.is_rough = True


@contextmanager
def unless_overtaken():
    """A Back that is still under way may replace the page at any moment."""
    try:
        yield
    except Error as error:
        if not re.search("ERR_ABORTED|context was destroyed|navigat", error.message):
            raise


class Hands:
    def __init__(self, player, chance, own):
        self.player, self.page, self.chance, self.own = player, player.page, chance, own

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
        with unless_overtaken():
            self.page.reload()

    def forward(self):
        self.page.evaluate("history.forward()")

    def go_to(self, kind):
        """Opens a game of that kind, at times on the cards of the player's own, and draws in it."""
        player, own = self.player, self.own
        deal = f"/?rules={own.rules}&deal={self.chance.choice([own.deal, 2, 3])}"
        links = {
            "regular": f"/?rules={self.chance.choice([own.rules, 'klondike'])}",
            "daily": f"/?rules={own.rules}&date=2024-02-29",
            "linked": deal,
            "challenge": f"{deal}&beat=150-300",
        }
        player.come_to_rest()
        if kind == "practice":
            player.open(deal).show_record()
            player.sheet.get_by_label("paste a record").fill(own.record())
            player.button("Open").click()
            expect(player.deal).to_contain_text("practice", ignore_case=True)
            player.come_to_rest()
        else:
            player.open(links[kind])
        player.pile("stock").click()

    def back(self):
        self.page.evaluate("history.back()")

    def resize(self):
        width, height = self.chance.choice([DESKTOP, PHONE, SIDEWAYS, (320, 568), (667, 375)])
        self.page.set_viewport_size({"width": width, "height": height})


MIX = {"press": 30, "double_press": 10, "tap": 10, "key": 35, "resize": 3}
MIX |= {"reload": 4, "back": 9, "forward": 3}


class Watch:
    """Holds that a game's moves and result change only while it is on the table, or once New game
    has named it. Help is left out, since it follows the deal."""

    def __init__(self, page):
        self.page, self.since, self.named = page, 0, set()
        self.games = self.stored()

    def stored(self):
        rows = in_storage(self.page, "rows")
        counted = Counter(row["cards"] for row in rows if row["section"] == "games")
        assert max(counted.values()) == 1, counted
        fields = ("deal", "moves", "played", "undos", "started_at", "ending")
        return {row["id"]: [row["document"].get(name) for name in fields] for row in rows}

    def shown(self):
        return self.page.evaluate("sessionStorage.shown ?? ''").split()

    def check(self, when):
        since, games = len(self.shown()) - 1, self.stored()
        in_view = self.shown()[self.since :]
        for game, before in self.games.items():
            if game not in in_view and games[game] != before:
                assert (before[0] in self.named, games[game][:-1]) == (True, before[:-1]), when
        self.games, self.since = games, max(since, 0)
        text = self.page.evaluate(SHEET_TEXT)
        self.named.update(re.findall(r"deal (\d+).*will count as lost", text))


def agrees_with_the_store(player):
    page = player.page
    page.wait_for_function("() => history.state?.game.id && !history.state.isSheet")
    review = re.search(r"review=(\w+)(&decided)?&move=(\d+)", page.url)
    game_id = review[1] if review else page.evaluate("history.state.game.id")
    record = player.ask("record", id=game_id, as_decided=bool(review and review[2]))["record"]
    game = read_record(record)
    if review:
        game.go_to(int(review[3]))
    elif opening := len(game.moves) - player.ask("game", id=game_id)["played"]:
        # The record of a lesson or a puzzle has the moves that lead up to it too.
        moves, game = game.moves, Game(game.rules, game.deal).begin_after(game.moves[:opening])
        for move in moves[opening:]:
            game.play(move)
    player.sees(game)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.slow
def test_no_hands_and_no_line_can_upset_the_page_or_a_game_out_of_view(visit, seed):
    own = on_the_way("osmosis", -30) if seed % 2 else after("osmosis-3", 4, " ".join(LOST_GAME))
    # With Save-Data there is no worker, so every operation crosses the line.
    script = f"{LOG_THE_TABLE}; {SAVE_DATA}"
    settings = {"speed": "fast", "watch": seed % 4 == 1}
    player = visit(
        own, has_touch=True, settings=settings, before=lambda page: page.add_init_script(script)
    )
    player.expects_failed_requests = True
    page, chance = player.page, Random(seed)
    hands, line, watch = Hands(player, chance, own), Line(Random(seed)), Watch(page)
    player.watch_requests()
    page.route("**/api/**", line)
    # As in a tab of its own, Back has no other site to leave for.
    page.context.new_cdp_session(page).send("Page.resetNavigationHistory")

    kinds = chance.sample(KINDS, len(KINDS))
    for step in range(STEPS):
        if step % 10 == 0:
            action = kinds[step // 10 % len(kinds)]
            with line.calm():
                player.come_to_rest()
                agrees_with_the_store(player)
                hands.go_to(action)
        else:
            [action] = chance.choices(list(MIX), list(MIX.values()))
            with unless_overtaken():
                getattr(hands, action)()
        page.wait_for_timeout(20)
        page.wait_for_function(FOCUS_SHOWS)
        with unless_overtaken():
            watch.check((step, action))
        assert player.complaints() == [], (step, action)
        if step % 4 == 0:
            line.let_go()
    with line.calm():
        player.come_to_rest()
        watch.check("at the end")
        agrees_with_the_store(player)
        page.unroute_all(behavior="ignoreErrors")
