"""What the site says: a page for each game, How to play, and the pages round them."""

import base64
import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS
from osmosis.engine.language import later, speaking, tr, trc, trn
from osmosis.engine.rules import Rules
from osmosis.play.shared import MESSAGE_LETTERS
from osmosis.site.build import BUILD, LANGUAGES, catalogue_of, folder_of


@dataclass(frozen=True)
class GamePage:
    id: str  # of its plainest rules. Those of its variants begin with it, which the page relies on
    pitch: str  # in English, like the alias; the templates translate both
    alias: str = ""  # a name that more people know it by

    @property
    def name(self) -> str:
        return RULE_SETS[self.id].game

    @property
    def page(self) -> str:
        return "index" if self.id == DEFAULT_RULES else self.id

    @property
    def variants(self) -> list[Rules]:
        return [rules for rules in RULE_SETS.values() if rules.id.partition("-")[0] == self.id]


GAMES = (
    GamePage("osmosis", later("Ranks seep down from row to row.")),
    GamePage("peek", later("Osmosis with the reserves face up.")),
    GamePage("canfield", later("Dig out a reserve of thirteen.")),
    GamePage(
        "klondike",
        later("The classic, with seven columns."),
        # Translators: the everyday name of Klondike, in small print on its tab.
        alias=later("Solitaire"),
    ),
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
    extensions=["jinja2.ext.i18n"],
)
_TEMPLATES.globals |= {"gettext": tr, "tr": tr, "trc": trc, "trn": trn}
_TEMPLATES.policies["ext.i18n.trimmed"] = True
_TEMPLATES.globals["message_letters"] = MESSAGE_LETTERS


@dataclass(frozen=True)
class Site:
    """The site in one language. Its pages use relative addresses, so any path will do."""

    url: str = ""  # of the site's root, for canonical addresses and previews
    is_static: bool = False  # whether there are only files, and no server
    contact: str = ""  # a link for messages, where there is no server to take them
    language: str = "en"

    pages = (*GAME_AT, "privacy")

    def address(self, page: str) -> str:
        """A static site names the file, since not every host serves a folder's index."""
        return f"{page}.html" if self.is_static else "./" if page == "index" else page

    @cached_property
    def translations(self) -> list["Site"]:
        """The site in every language, English first."""
        return [replace(self, language=language) for language in LANGUAGES]

    @property
    def folder(self) -> str:
        return folder_of(self.language)

    def path(self, page: str) -> str:
        """A page's address from the site's root."""
        return self.folder + self.address(page).removeprefix("./")

    @cached_property
    def files(self) -> dict[str, Callable[[], str]]:
        """What is written from the templates, in every language, by its address."""
        for_crawlers = ("robots.txt", "sitemap.xml") if self.url or not self.is_static else ()
        return {
            **{name: write for site in self.translations for name, write in site._own_files()},
            **{name: partial(self._render, name) for name in for_crawlers},
            **({MISSING: self.missing} if self.is_static else {}),
        }

    def missing(self) -> str:
        """It is shown at any depth, so its addresses start from the root, if that is known."""
        root = self.url if self.is_static else "/"
        return self._render("missing.html", root, page="", game=None)

    def contact_form(self, reply: str = "", message: str = "", contact: str = "") -> str:
        values = {"reply": reply, "message": message, "contact": contact}
        return self._render("contact.html", page="", game=None, **values)

    def _own_files(self) -> Iterator[tuple[str, Callable[[], str]]]:
        for page in self.pages:
            yield f"{self.folder}{page}.html", partial(self._page, page)
        yield from (self._offline_pages | self._offline_help).items()
        yield f"{self.folder}app.webmanifest", partial(self._render, "app.webmanifest")
        suffix = self.folder and f"-{self.folder.rstrip('/')}"
        yield f"service-worker{suffix}.js", self._service_worker

    @property
    def _offline_pages(self) -> dict[str, Callable[[], str]]:
        """HTML under the name of plain text, since some hosts edit HTML on its way.

        These name no host either, so their hashes hold under any.
        """
        write = replace(self, url="")._page
        return {f"{self.folder}pages/{page}.txt": partial(write, page) for page in self.pages}

    @property
    def _offline_help(self) -> dict[str, Callable[[], str]]:
        write = replace(self, url="")._render
        return {
            f"{self.folder}help/{id}.txt": partial(
                write, f"help/{rules.family}.html", variants=[rules]
            )
            for id, rules in RULE_SETS.items()
        }

    def _service_worker(self) -> str:
        """Links lead to the English pages, which pass a player on. So those are always stored."""
        english = replace(self, language="en")._offline_pages
        own = english | self._offline_pages | self._offline_help
        written = {name: _integrity(write()) for name, write in own.items()}
        others = [files for tag, files in BUILD.languages.items() if tag != self.language]
        unwanted = {files[part] for files in others for part in ("script", "python")}
        # A built file's name holds its hash, so it needs no revision.
        # A picture is not checked, since some hosts compress it again.
        entries = [
            {"url": url, "revision": written.get(url)}
            | ({} if url.endswith((".png", ".svg")) else {"integrity": integrity})
            for url, integrity in (written | BUILD.integrity).items()
            if url not in unwanted
        ]
        return f"self.OFFLINE_FILES = {json.dumps(entries)};\n{BUILD.service_worker}"

    def _page(self, page: str) -> str:
        game = GAME_AT.get(page)
        return self._render(
            f"games/{game.id}.html" if game else f"{page}.html", page=page, game=game
        )

    def _render(self, template: str, root: str = "", **values: object) -> str:
        here, root = root and root + self.folder, root or ("../" if self.folder else "")
        with speaking(catalogue_of(self.language)):
            return _TEMPLATES.get_template(template).render(
                site=self,
                games=GAMES,
                odds=ODDS,
                languages=LANGUAGES,
                catalogue=BUILD.languages.get(self.language, {}).get("script"),
                root=root,
                here=here,
                link=lambda page: here + self.address(page),
                absolute=lambda page, site=self: (
                    self.url + (site.folder if page == "index" else site.path(page))
                ),
                built=lambda source: root + BUILD.addresses[source],
                **values,
            )


def _integrity(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"
