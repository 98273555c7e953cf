"""A walk through every screen, in any language. It finds each button by the catalogue."""

import re

from playwright.sync_api import expect

from osmosis import Game
from tests.browser.player import after
from tests.lines import LOST_GAME, WINNING_LINES, on_the_way

# All that is read or heard, but for what is marked as the same in every language.
WORDS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  const parts = [root, ...root.querySelectorAll("*")]
    .filter((part) => !part.closest("[translate=no], script, noscript, kbd, textarea, svg"));
  const generated = (part, side) => /^"(.*?)"/.exec(getComputedStyle(part, side).content)?.[1];
  const found = parts.flatMap((part) => [
    ...[...part.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder"]
      .map((name) => part.getAttribute(name)),
    part.matches("meta[name=description]") ? part.content : "",
    generated(part, "::before"),
    generated(part, "::after"),
  ]);
  return [...new Set(found.map((text) => text?.replace(/\\s+/g, " ").trim()).filter(Boolean))];
}"""
# Words that run off the screen, out of their button, or under an edge that hides them.
SPILT = """async () => {
  await new Promise((done) => new ResizeObserver(done).observe(document.body));
  const root = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  while (texts.nextNode()) {
    const {data, parentElement: part} = texts.currentNode;
    if (!data.trim() || !part.checkVisibility() || part.closest(".unseen-text, svg, textarea"))
      continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    let spills = text.width > 0 && (text.left < -1 || text.right > innerWidth + 1);
    for (let up = part; up !== document.body && text.width > 0; up = up.parentElement) {
      const box = up.getBoundingClientRect();
      const holds = up.matches("button, label, td, th, li, dd, dt, summary")
        || getComputedStyle(up).overflowX !== "visible";
      if (holds && box.width <= 1) spills = false;
      if (holds && box.width <= 1) break;
      if (holds && (text.left < box.left - 1 || text.right > box.right + 1)) spills = true;
    }
    if (spills) found.push(data.trim());
  }
  return found;
}"""
IS_ANSWERED = """(before) => {
  const now = document.querySelector("#message").textContent;
  return now && now !== before && !now.endsWith("…");
}"""
IN_THE_MENU = [
    "Share this deal",
    "Statistics",
    "History",
    "Your data",
    "How to play",
    "Settings",
    "Keyboard shortcuts",
    "Something odd, or an idea?",
]


class Tour:
    """Iterating over it shows each screen in turn, and gives its name."""

    def __init__(self, player, catalogue):
        self.player, self.page, self.catalogue = player, player.page, catalogue

    def name(self, english):
        """What a label is in this language, under any context."""
        found = [
            texts[0]
            for key, texts in self.catalogue.messages.items()
            if key.split("\x04")[-1] == english
        ]
        either = "|".join(r"\s".join(map(re.escape, text.split())) for text in found or [english])
        return re.compile(f"^({either})( |$)")

    def press(self, english):
        place = self.player.sheet if self.player.sheet.count() else self.page
        place.get_by_role("button", name=self.name(english)).last.click()

    def go(self, query, *games):
        self.player.store(*games)
        self.player.open(f"/{self.catalogue.language.lower()}/{query}")

    def sheet(self, name, *, closes=True):
        expect(self.player.sheet.locator(".content > :not(p.aside)").first).to_be_visible()
        self.player.sheet.locator("details").evaluate_all("(all) => all.map((d) => d.open = true)")
        yield name
        if closes:
            self.page.keyboard.press("Escape")
            expect(self.player.sheet).to_have_count(0)

    def menu(self, english):
        self.page.keyboard.press("m")
        expect(self.player.sheet).to_be_visible()
        self.press(english)
        expect(self.page.locator("dialog.menu")).to_have_count(0)

    def said(self, name, act):
        """Does something, and waits for the message that answers it."""
        before = self.player.message.text_content()
        act()
        self.page.wait_for_function(IS_ANSWERED, arg=before)
        yield name

    def __iter__(self):
        for part in (self.tables, self.loss, self.win, self.sheets, self.learning, self.pages):
            yield from part()

    def tables(self):
        keys = self.page.keyboard
        for rules in ("osmosis", "peek-limited", "canfield", "klondike-3-vegas"):
            self.go(f"?rules={rules}", Game(rules, 18))
            keys.press("d")
            self.player.has_made(1)
            keys.press("t")
            yield from self.said(f"{rules}: needs", lambda: keys.press("r"))
            yield from self.said(f"{rules}: hint", lambda: keys.press("h"))
            yield from self.said(f"{rules}: verdict", lambda: self.menu("Can I still win?"))
            self.menu("How to play")
            yield from self.sheet(f"{rules}: help")
            keys.press("n")
            yield from self.sheet(f"{rules}: new game")
        self.go("?deal=six")
        expect(self.player.message).to_contain_text("six")
        yield "bad link"

    def loss(self):
        self.go("?rules=osmosis-3", after("osmosis-3", 4, " ".join(LOST_GAME)))
        expect(self.player.message).not_to_be_empty()
        yield "no moves left"
        yield from self.said("review", lambda: self.press("Give up, see why"))
        expect(self.player.timeline).to_be_attached()
        yield from self.said("review: answer", lambda: self.press("Answer"))

    def win(self):
        link = f"?rules=osmosis&deal={WINNING_LINES['osmosis'].deal}"
        self.go(f"{link}&beat=90-100-1", on_the_way("osmosis"))
        yield "challenge"
        self.go("?rules=osmosis")
        # The card gains a button when the friend's result arrives, so wait for that.
        expect(self.page.locator("#message-bar").get_by_role("table")).to_be_visible()
        yield "win"
        self.press("Share")
        yield from self.sheet("results")

    def sheets(self):
        self.go("?rules=osmosis-3", on_the_way("osmosis-3", 12))
        self.page.keyboard.press("m")
        yield from self.sheet("menu")
        for title in IN_THE_MENU:
            self.menu(title)
            yield from self.sheet(title)
        for step in ("Add a device…", "Delete all my games…"):
            self.menu("Your data")
            yield from self.sheet("Your data", closes=False)
            self.press(step)
            expect(self.player.sheet.get_by_role("button", name=self.name(step))).to_have_count(0)
            yield from self.sheet(step)
        for tool in ("daily", "learn"):
            self.page.locator(f"header [data-command={tool}]").click()
            expect(self.player.sheet.locator(".card:visible").first).to_be_visible()
            yield from self.sheet(tool)
        self.page.keyboard.press("n")
        yield from self.sheet("new game", closes=False)
        self.press("Set up a table")
        expect(self.page.get_by_role("button", name=self.name("Can it be won?"))).to_be_visible()
        yield from self.sheet("set up a table")

    def learning(self):
        for query in ("?lesson=regrouping", "?puzzle=439"):
            self.go(query)
            expect(self.player.message).not_to_be_empty()
            yield query[1:]
            yield from self.said(f"{query[1:]}: hint", lambda: self.page.keyboard.press("h"))

    def pages(self):
        for page in ("", "peek", "canfield", "klondike", "privacy", "contact", "nowhere"):
            self.page.goto(f"/{self.catalogue.language.lower()}/{page}")
            self.player.show_the_text()
            yield f"page /{page}"
