"""A player at the page, who acts only through what is on the screen."""

import re

from playwright.sync_api import expect

from osmosis import Game
from osmosis.engine.moves import STOCK_MOVES

DESKTOP, PHONE, SIDEWAYS = (1440, 900), (360, 640), (844, 390)
SIZES = [PHONE, (390, 844), SIDEWAYS, (768, 1024), DESKTOP, (2560, 1440)]

# Where an element is once it has stopped moving. One call, since whole games make hundreds.
WHERE = """(which) => {
  const element = which.getBoundingClientRect ? which : document.querySelector(which);
  for (const animation of document.getAnimations()) animation.finish();
  const {x, y, width, height} = element.getBoundingClientRect();
  return {x, y, width, height};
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


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page):
        self.page = page
        self.message = page.locator("#message")
        self.speech = page.locator("#speech")
        self.sheet = page.get_by_role("dialog")
        self.expects_failed_requests = False
        self._console = []
        page.on("console", lambda message: self._console.append(message.text))
        page.on("pageerror", lambda error: self._console.append(error.stack))

    def complaints(self):
        excused = self.expects_failed_requests
        return [line for line in self._console if not (excused and "Failed to load" in line)]

    def store(self, game):
        """Makes `game` the one in progress, through the API."""
        api = self.page.request
        reply = api.post("/api/games", data={"rules": game.rules, "deal": str(game.deal)}).json()
        if game.moves:
            body = {"version": reply["version"], "moves": list(game.moves)}
            assert api.post(f"/api/games/{reply['id']}/moves", data=body).ok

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

    def play(self, game, moves, make=None):
        """Makes the moves on the page, and in `game` too."""
        for move in moves:
            if move not in STOCK_MOVES:
                self.has_made(len(game.moves))
            (make or self.tap)(move)
            game.play(move)
        self.has_made(len(game.moves))

    def has_made(self, count):
        expect(self.page.locator("#moves")).to_have_text(str(count))

    def is_told(self, text):
        expect(self.message).to_contain_text(text)

    def sees(self, game):
        """The page shows this position: each face-up card on its own pile, and no other."""
        self.has_made(len(game.moves))
        piles = game.view().piles
        face_up = {card: pile.id for pile in piles for card in pile.cards if card}
        expect(self.page.locator("#cards [data-card]")).to_have_count(len(face_up))
        expect(self.page.locator("#cards .card")).to_have_count(52)
        self.box(self.pile("stock"))
        assert face_up == self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("#cards [data-card]")].map(
              (card) => {
                const {x, y, width, height} = card.getBoundingClientRect();
                const over = document.elementsFromPoint(x + width / 2, y + height / 2);
                return [card.dataset.card, over.find((at) => at.dataset.pile)?.dataset.pile];
              }))"""
        )

    def hold_moves(self):
        """Keeps the server from hearing of any move, until the function returned is called."""
        held, is_holding = [], True

        def release():
            nonlocal is_holding
            is_holding = False
            for route in held:
                route.continue_()

        self.page.route(
            re.compile("/moves"),
            lambda route: held.append(route) if is_holding else route.continue_(),
        )
        return release
