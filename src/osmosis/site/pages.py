"""What the site says: a page for each game, How to play, and the pages round them."""

import base64
import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS
from osmosis.engine.rules import Rules
from osmosis.play.shared import MESSAGE_LETTERS
from osmosis.site.build import BUILD


@dataclass(frozen=True)
class GamePage:
    id: str  # of its plainest rules. Those of its variants begin with it, which the page relies on
    pitch: str
    alias: str = ""  # a name that more people know it by

    @property
    def name(self) -> str:
        return RULE_SETS[self.id].game

    @property
    def page(self) -> str:
        return "index" if self.id == DEFAULT_RULES else self.id

    @property
    def variants(self) -> list[Rules]:
        return [rules for rules in RULE_SETS.values() if rules.game == self.name]


GAMES = (
    GamePage("osmosis", "Ranks seep down from row to row."),
    GamePage("peek", "Osmosis with the reserves face up."),
    GamePage("canfield", "Dig out a reserve of thirteen."),
    GamePage("klondike", "The classic, with seven columns.", alias="Solitaire"),
)
GAME_AT = {game.page: game for game in GAMES}
PAGE_OF = {rules.id: game.page for game in GAMES for rules in game.variants}

MISSING = "404.html"  # what static hosts show for a wrong address

# The percentage of deals that each player wins. A test holds these to docs/odds.md.
ODDS = {
    "osmosis": {"perfect": 42, "coach": 37, "first-legal": 27},
    "osmosis-3": {"perfect": 29, "coach": 25, "first-legal": 5},
    "osmosis-3-strict": {"perfect": 29, "coach": 25, "first-legal": 5},
    "peek": {"perfect": 42, "coach": 42, "first-legal": 27},
    "peek-3": {"perfect": 29, "coach": 29, "first-legal": 5},
    "peek-3-strict": {"perfect": 29, "coach": 29, "first-legal": 5},
    "osmosis-limited": {"perfect": 41, "coach": 34, "first-legal": 26},
    "peek-limited": {"perfect": 41, "coach": 41, "first-legal": 26},
    "canfield": {"perfect": 72, "coach": 45},
    "klondike": {"perfect": 90, "coach": 72},
    "klondike-3": {"perfect": 82, "coach": 46},
    "klondike-vegas": {"perfect": 26, "coach": 6},
    "klondike-3-vegas": {"perfect": 65, "coach": 13},
}

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals["message_letters"] = MESSAGE_LETTERS


@dataclass(frozen=True)
class Site:
    """Every page stands beside the others and uses relative addresses, so any path will do."""

    url: str = ""  # of the site's root, for canonical addresses and previews
    is_static: bool = False  # whether there are only files, and no server
    contact: str = ""  # a link for messages, where there is no server to take them

    pages = (*GAME_AT, "privacy")

    def address(self, page: str) -> str:
        """A static site names the file, since not every host serves a folder's index."""
        return f"{page}.html" if self.is_static else "./" if page == "index" else page

    @cached_property
    def files(self) -> dict[str, Callable[[], str]]:
        """What is written from the templates, by its address."""
        for_crawlers = ("robots.txt", "sitemap.xml") if self.url or not self.is_static else ()
        return {
            **{f"{page}.html": partial(self._page, page) for page in self.pages},
            **self._offline_files,
            **{name: partial(self._render, name) for name in for_crawlers},
            **({MISSING: self.missing} if self.is_static else {}),
            "app.webmanifest": partial(self._render, "app.webmanifest"),
            "service-worker.js": self._service_worker,
        }

    def missing(self) -> str:
        """It is shown at any depth, so its addresses start from the root, if that is known."""
        root = self.url if self.is_static else "/"
        return self._render("missing.html", root, page="", game=None)

    def contact_form(self, reply: str = "", message: str = "", contact: str = "") -> str:
        values = {"reply": reply, "message": message, "contact": contact}
        return self._render("contact.html", "", page="", game=None, **values)

    @property
    def _offline_files(self) -> dict[str, Callable[[], str]]:
        """HTML under the name of plain text, since some hosts edit HTML on its way.

        These name no host either, so their hashes hold under any.
        """
        anywhere, files = replace(self, url=""), dict[str, Callable[[], str]]()
        for page in self.pages:
            files[f"pages/{page}.txt"] = partial(anywhere._page, page)
        for rules in RULE_SETS.values():
            help_page = f"help/{rules.family}.html"
            files[f"help/{rules.id}.txt"] = partial(anywhere._render, help_page, variants=[rules])
        return files

    def _service_worker(self) -> str:
        written = {name: _integrity(write()) for name, write in self._offline_files.items()}
        # A built file's name holds its hash, so it needs no revision.
        # A picture is not checked, since some hosts compress it again.
        entries = [
            {"url": url, "revision": written.get(url)}
            | ({} if url.endswith((".png", ".svg")) else {"integrity": integrity})
            for url, integrity in (written | BUILD.integrity).items()
        ]
        return f"self.OFFLINE_FILES = {json.dumps(entries)};\n{BUILD.service_worker}"

    def _page(self, page: str) -> str:
        game = GAME_AT.get(page)
        return self._render(
            f"games/{game.id}.html" if game else f"{page}.html", page=page, game=game
        )

    def _render(self, template: str, root: str = "", **values: object) -> str:
        return _TEMPLATES.get_template(template).render(
            site=self,
            games=GAMES,
            odds=ODDS,
            root=root,
            link=lambda page: root + self.address(page),
            absolute=lambda page: self.url + ("" if page == "index" else self.address(page)),
            built=lambda source: root + BUILD.addresses[source],
            **values,
        )


def _integrity(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"
