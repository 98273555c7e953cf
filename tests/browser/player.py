"""A player at the page, who acts only through what is on the screen."""

import re
from time import time

from playwright.sync_api import expect

from osmosis import Game
from osmosis.engine.moves import STOCK_MOVES
from tests.browser.storage import call, store

DESKTOP, PHONE, SIDEWAYS = (1440, 900), (360, 640), (844, 390)
LAPTOPS = [(1366, 768), (1366, 650)]
# The settings of a player who has been told all that a newcomer is told.
SETTLED_IN = {
    "version": 1,
    "speed": "none",
    "guided": True,
    "stripExplained": True,
    "soundOffered": True,
    "offeredDrawThree": True,
    "offeredQuickPlay": True,
    "offeredAfterLoss": True,
}

FAILED_REQUEST = re.compile("Failed to load|when fetching the script")
# Where an element is once it has stopped moving. One call, since whole games make hundreds.
WHERE = """(which) => {
  const element = which.getBoundingClientRect ? which : document.querySelector(which);
  for (const animation of document.getAnimations()) animation.finish();
  const {x, y, width, height} = element.getBoundingClientRect();
  return {x, y, width, height};
}"""
FACE_UP = """() => Object.fromEntries([...document.querySelectorAll("#cards [data-card]")].map(
  (card) => {
    const {x, y, width, height} = card.getBoundingClientRect();
    const over = document.elementsFromPoint(x + width / 2, y + height / 2);
    return [card.dataset.card, over.find((at) => at.dataset.pile)?.dataset.pile];
  }))"""
# While Playwright waits to press a button, it scrolls the page this way and that.
ONLY_THE_TABLE = """(document.adoptedStyleSheets = [new CSSStyleSheet()])[0]
  .replaceSync("#app ~ #about { display: none }")"""
HOLD = """(sign) => {
  const {promise, resolve} = Promise.withResolvers();
  const [send, post] = [window.fetch, Worker.prototype.postMessage];
  const isHeld = (text) => typeof text === "string" && text.includes(sign);
  window.fetch = (...request) =>
    isHeld(request[1]?.body) ? promise.then(() => send(...request)) : send(...request);
  Worker.prototype.postMessage = function (...message) {
    const go = () => post.apply(this, message);
    isHeld(message[0].argumentList?.[0]?.value) ? promise.then(go) : go();
  };
  return resolve;
}"""
NEXT_FRAME = (
    """() => new Promise((done) => new ResizeObserver(() => done()).observe(document.body))"""
)


def after(rules, deal, moves=""):
    game = Game(rules, deal)
    for move in moves.split():
        game.play(move)
    return game


def played_out(rules, deal):
    """A game in which the first legal move was made until the end."""
    game = Game(rules, deal)
    while not (game.is_won or game.is_seen_stuck):
        game.play(game.legal_moves()[0])
    return game


def face_up(game):
    """The pile of each card that shows, as FACE_UP reads it off the page."""
    return {card: pile.id for pile in game.view().piles for card in pile.cards if card}


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page):
        self.page = page
        page.add_init_script(ONLY_THE_TABLE)
        self.message = page.locator("#message")
        self.speech = page.locator("#speech")
        self.sheet = page.get_by_role("dialog")
        self.timeline = page.get_by_role("slider")
        self.deal = page.locator("#deal")
        self.expects_failed_requests = False
        self._console = []
        page.on("console", lambda message: self._console.append(message.text))
        page.on("pageerror", lambda error: self._console.append(error.stack))

    def show_the_text(self):
        """What lies under the table is left out, unless a test asks for it."""
        self.page.evaluate("document.adoptedStyleSheets = []")

    def complaints(self):
        excused = self.expects_failed_requests
        return [line for line in self._console if not (excused and FAILED_REQUEST.search(line))]

    def forget_complaints(self):
        self._console.clear()

    def watch_requests(self):
        """For `is_asking` and `come_to_rest`. Hearing of every request slows a test down."""
        page = self.page
        self._asking = set()
        page.on("request", lambda request: self._asking.add(request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self._asking.discard(request))
        page.on("domcontentloaded", lambda _: self._asking.clear())

    @property
    def is_asking(self):
        return bool(self._asking)

    def store(self, *games):
        """Makes each in turn the game in progress, as another tab would."""
        with self.page.context.new_page() as tab:
            tab.goto("/robots.txt")
            for game in games:
                store(tab, game)

    def ask(self, operation, **arguments):
        """What an operation says of this browser's games. Nothing is changed."""
        return call(self.page, operation, **arguments)

    def stored(self):
        return self.ask("resume")

    def results(self):
        return [game["result"] for game in self.ask("history")["games"]]

    def come_to_rest(self):
        """Closes any sheet, stops what plays by itself, and waits until nothing is on its way."""
        self.pile("stock").wait_for()
        take_over, calm = self.button("Take over"), 0
        deadline = time() + 60
        while calm < 8:
            assert time() < deadline, f"No rest. On the way: {self._asking}"
            if self.sheet.count():
                calm = 0
                self.page.keyboard.press("Escape")
            elif take_over.count():
                calm = 0
                take_over.evaluate_all("(buttons) => buttons[0]?.click()")  # it may have gone
            elif self.is_asking or self.page.locator("#outage").text_content():
                calm = 0
            else:
                calm += 1
            self.page.wait_for_timeout(50)

    def open(self, path="/"):
        self.page.goto(path)
        expect(self.pile("stock")).to_be_visible()
        return self

    def pile(self, pile):
        return self.page.locator(f"[data-pile={pile}]")

    def card(self, card):
        return self.page.locator(f'#cards [data-card="{card}"]')

    def slot(self, row, rank):
        return self.page.locator(f'[data-slot="foundation-{row} {rank}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def menu(self, item):
        self.button("Menu").click()
        self.sheet.get_by_role("button", name=item).click()

    def unfold(self):
        self.sheet.locator("summary").click()

    def show_record(self):
        self.menu("Share this deal")
        self.unfold()

    def close_sheet(self):
        self.sheet.get_by_role("button", name="Close").click()

    def box(self, locator):
        """Where something is, once any resize has been laid out and all has come to rest."""
        self.page.evaluate(NEXT_FRAME)
        return locator.evaluate(WHERE)

    def spot(self, move):
        """Where to tap for a move: on a card, that is the corner that always shows."""
        if move in STOCK_MOVES:
            return centre(self.page.evaluate(WHERE, "[data-pile=stock]"))
        box = self.page.evaluate(WHERE, f'#cards [data-card="{move[:2]}"]')
        return box["x"] + 8, box["y"] + 8

    def tap(self, move):
        self.page.mouse.click(*self.spot(move))

    def drag(self, card, point):
        self.page.mouse.move(*self.spot(card))
        self.page.mouse.down()
        self.page.mouse.move(*point, steps=2)
        self.page.mouse.up()

    def make(self, game, move):
        """By a tap or, where that would send the card elsewhere, by a drag."""
        plays = [play for play in game.view().plays if play.card == move[:2]]
        if not plays or plays[0].move == move:
            return self.tap(move)
        target = next(play.target for play in plays if play.move == move)
        x, y = centre(self.pile(target).bounding_box())
        return self.drag(move[:2], (x - 14, y))

    def play(self, game, moves, make=None):
        """Makes the moves on the page, and in `game` too."""
        for move in moves:
            if move not in STOCK_MOVES:
                self.has_made(len(game.moves))
            (make or self.tap)(move)
            game.play(move)
        self.has_made(len(game.moves))

    def type(self, game, moves):
        """The same by the keys of Osmosis, without waiting: far quicker."""
        for move in moves:
            source = next((play.source for play in game.view().plays if play.move == move), "d")
            self.page.keyboard.press("w" if source == "waste" else source[-1])
            game.play(move)
        self.has_made(len(game.moves))

    def has_made(self, count):
        expect(self.page.locator("#moves")).to_have_text(str(count))

    def is_told(self, text):
        expect(self.message).to_contain_text(text)

    def sees(self, game):
        """The page shows this position: each face-up card on its own pile, and no other."""
        self.has_made(len(game.moves))
        expect(self.page.locator("#cards [data-card]")).to_have_count(len(face_up(game)))
        expect(self.page.locator("#cards .card")).to_have_count(52)
        self.box(self.pile("stock"))
        assert self.page.evaluate(FACE_UP) == face_up(game)

    def hold(self, operation="moves"):
        """Keeps an operation from the server and the worker, until the result is called."""
        release = self.page.evaluate_handle(HOLD, f'"operation":"{operation}"')
        return lambda: release.evaluate("(release) => release()")


class Hand:
    """Presses with a clock of its own, so that a slow machine cannot stretch a double press."""

    def __init__(self, player, *, finger=False):
        self.send = player.page.context.new_cdp_session(player.page).send
        self.finger, self.now, self.clicks = finger, time(), 0

    def press(self, point, after=1.0):
        self.now += after
        self.clicks = self.clicks + 1 if after < 0.5 else 1
        at, when = {"x": point[0], "y": point[1]}, {"timestamp": self.now}
        if self.finger:
            for kind, points in (("touchStart", [at]), ("touchEnd", [])):
                self.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | when)
        else:
            click = {"button": "left", "clickCount": self.clicks} | at | when
            for kind in ("mousePressed", "mouseReleased"):
                self.send("Input.dispatchMouseEvent", {"type": kind} | click)
