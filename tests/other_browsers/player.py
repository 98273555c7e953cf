"""A player at the page, like the one in tests/browser, but through WebDriver."""

from selenium.webdriver import ActionChains

from osmosis.engine.moves import STOCK_MOVES
from tests.browser.player import FACE_UP, WHERE, centre, face_up
from tests.browser.storage import store
from tests.waiting import eventually

WATCH = """
sessionStorage.errors ??= "";
const noteError = (what) => { sessionStorage.errors += `${what}\\n`; };
addEventListener("error", (event) => noteError(`${event.message} in ${event.filename}`));
addEventListener("unhandledrejection", (event) => noteError(event.reason));
"""
BUTTON = """(name) => [...(document.querySelector("dialog") ?? document).querySelectorAll("button")]
  .findLast((button) => (button.ariaLabel ?? button.textContent) === name)"""
# The guide would come late, and move the table from under the pointer.
SKIP_GUIDE = """() => { localStorage["osmosis.settings"] = '{"version": 1, "guided": true}' }"""


class Player:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def errors(self):
        return self.evaluate("() => sessionStorage.errors").splitlines()

    def open(self, server, game):
        """Opens the page, with `game` as the one in progress."""
        self.driver.get(f"{server.url}/privacy")
        self.evaluate(SKIP_GUIDE)
        store(self, game)
        self.driver.get(f"{server.url}/?rules={game.rules}")
        self.sees(game)

    def text(self, selector):
        """None if there is no such element."""
        return self.evaluate("(which) => document.querySelector(which)?.textContent", selector)

    def button(self, name):
        """The last of that name, once it can be pressed."""
        button = eventually(lambda: self.evaluate(BUTTON, name))
        eventually(lambda: button.get_dom_attribute("aria-disabled"), lambda it: it != "true")
        eventually(button.is_displayed)
        return button

    def middle(self, which):
        """Of an element, or of the first that a selector finds."""
        return centre(self.evaluate(WHERE, which))

    def spot(self, move):
        """Where to tap for a move: on a card, that is the corner that always shows."""
        if move in STOCK_MOVES:
            return self.middle("[data-pile=stock]")
        box = self.evaluate(WHERE, f'#cards [data-card="{move[:2]}"]')
        return box["x"] + 8, box["y"] + 8

    def mouse(self, *path, clicks=1):
        """Presses at the first point and lets go at the last."""
        actions = ActionChains(self.driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(*path[0])
        for _ in range(clicks):
            actions.pointer_action.pointer_down()
            for point in path[1:]:
                actions.pointer_action.move_to_location(*point)
            actions.pointer_action.pointer_up()
        actions.perform()

    def press(self, name, clicks=1):
        self.mouse(self.middle(self.button(name)), clicks=clicks)

    def tap(self, move):
        self.mouse(self.spot(move))

    def drag(self, card, pile):
        self.mouse(self.spot(card), self.middle(f"[data-pile={pile}]"))

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def is_told(self, text):
        eventually(lambda: self.text("#message"), lambda said: text in said)

    def sees(self, game):
        """The page shows this position: each face-up card on its own pile, and no other."""
        position = (str(len(game.moves)), face_up(game))
        eventually(lambda: (self.text("#moves"), self.evaluate(FACE_UP)), position.__eq__)
