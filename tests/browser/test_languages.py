"""The page in other languages than English."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from babel.messages import Catalog
from playwright.sync_api import expect

from osmosis.engine.language import Catalogue
from osmosis.site.build import BUILD, LANGUAGES, catalogue_of
from osmosis.site.folder import write_site
from osmosis.site.pages import Site
from tests.browser.player import after
from tests.browser.tour import SPILT, WORDS, Tour
from tests.file_server import FileServer
from tests.serving import Server
from tools import messages

GREEK = dict(zip(range(ord("a"), ord("z") + 1), "αβψδεφγηιξκλμνοπϙρστθωςχυζ", strict=True))
# What is the same in every language: notation, addresses, and the words of a bad link.
NOT_ENGLISH = re.compile(r"https?://\S+|\b([2-9TJQKA][CDHS]|six|Chrome|Linux)\b")


def in_greek_letters(english):
    """Places, tags and the names of forms stay as they are."""
    parts = re.split(r"(\{.*?\}|<.*?>|&\w+;|\|\w+=)", english)
    return "".join(part if n % 2 else part.lower().translate(GREEK) for n, part in enumerate(parts))


@pytest.fixture
def pseudo(tmp_path, monkeypatch):
    """A server whose only change is one more .po file, in which no Latin letter is left."""
    package = tmp_path / "osmosis"
    shutil.copytree(messages.PACKAGE, package, ignore=shutil.ignore_patterns("built", "*.po"))
    catalog = Catalog("el")
    for message in list(messages.english())[1:]:
        ids = message.id
        text = list(map(in_greek_letters, ids)) if message.pluralizable else in_greek_letters(ids)
        catalog.add(ids, text, message.locations, context=message.context)
    messages.save(catalog, package / "locales/el.po")
    work = Path(__file__).parents[2] / "build/page"
    subprocess.run(["node", "bundle.mjs", package, BUILD.release], cwd=work, check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server(f"sqlite:///{tmp_path}/games.db") as server:
        yield server, Catalogue(**json.loads((package / "built/languages/el.json").read_bytes()))


@pytest.mark.slow
def test_no_screen_has_english_that_is_not_in_the_catalogue(visit, pseudo):
    server, catalogue = pseudo
    player = visit(at=server, path="/el/")
    bare = {
        text: screen
        for screen in Tour(player, catalogue)
        for text in player.page.evaluate(WORDS)
        if re.search("[A-Za-z]{2}", NOT_ENGLISH.sub("", text))
    }
    assert bare == {}


def longest_language():
    def length(language):
        return sum(len(texts[0]) for texts in catalogue_of(language).messages.values())

    return max(LANGUAGES, key=length)


@pytest.mark.slow
@pytest.mark.parametrize("language", sorted({longest_language(), "de"}))
def test_no_text_is_cut_or_spills_on_the_smallest_phone(visit, language):
    player = visit(path=f"/{language.lower()}/", size=(320, 568))
    player.expects_failed_requests = True
    tour = Tour(player, catalogue_of(language))
    assert {text: screen for screen in tour for text in player.page.evaluate(SPILT)} == {}


def test_the_page_follows_the_browser_until_settings_change_it_in_mid_game(visit):
    game, asked = after("osmosis", 18, "8C draw"), []
    player = visit(
        game,
        path="/?rules=osmosis#top",
        locale="de-AT",
        before=lambda page: page.context.on("request", lambda request: asked.append(request.url)),
    )
    page, german = player.page, Tour(player, catalogue_of("de"))
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.url.endswith("/de/")
    player.sees(game)
    others = [files["script"] for tag, files in BUILD.languages.items() if tag != "de"]
    assert [url for url in asked if url.endswith(tuple(others))] == []

    page.keyboard.press("s")
    page.locator("#language").select_option("ru")
    german.press("Change the language")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    player.sees(game)
    page.keyboard.press("u")
    player.has_made(1)
    page.keyboard.press("h")
    expect(player.message).to_contain_text(re.compile(r"^[^A-Za-z…]+$"))
    player.open("/klondike")
    assert page.url.endswith("/ru/klondike")


def test_a_region_that_is_a_number_keeps_its_language(visit):
    player = visit(locale="es-419")
    expect(player.page.locator("html")).to_have_attribute("lang", "es")


@pytest.mark.slow
def test_a_static_site_plays_offline_in_the_chosen_language(visit, tmp_path):
    write_site(Site(is_static=True), tmp_path)
    with FileServer(tmp_path, has_index=False) as host:
        player = visit(at=host, path="/index.html", locale="ja")
        page, tour = player.page, Tour(player, catalogue_of("ja"))
        page.keyboard.press("s")
        ready = tour.name("This device is ready to play offline.")
        expect(page.locator("#readiness")).to_have_text(ready)
        host.stop()
        player.open("/index.html?rules=klondike&deal=7")
        assert page.url.endswith("/ja/index.html?rules=klondike&deal=7")
        page.keyboard.press("h")
        expect(player.message).to_contain_text(re.compile("。$"))
        page.keyboard.press("s")
        page.locator("#language").select_option("de")
        tour.press("Change the language")
        refusal = tour.name("That language is not on this device yet. It needs a connection.")
        expect(player.sheet.locator(".reply")).to_have_text(refusal)
