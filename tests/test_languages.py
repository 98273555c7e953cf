"""The catalogues, the check that `make lint` makes of them, and each language's pages."""

import re

import pytest
from babel.messages import Catalog
from bs4 import BeautifulSoup

from osmosis import Game, hint
from osmosis.engine.cards import PACK, card_name
from osmosis.engine.language import speaking
from osmosis.site.build import BUILD, LANGUAGES, catalogue_of
from osmosis.site.pages import Site
from tools.messages import faults

TEN = {"en", "de", "es", "fr", "it", "pl", "pt-BR", "ru", "ja", "zh-Hans"}
ENGLISH = "Play the <b>{card}</b>"


def catalog(**translations):
    made = Catalog("de", fuzzy=False)
    for text, translation in translations.items():
        made.add(text, translation, [("engine/cards.py", 0)])
    return made


@pytest.mark.parametrize(
    ("translations", "fault"),
    [
        ({ENGLISH: "<b>{Card}</b> spielen"}, None),
        ({}, "is missing"),
        ({ENGLISH: ""}, "is missing"),
        ({ENGLISH: "<b>{card}</b>", "Gone": "Weg"}, "is stale"),
        ({ENGLISH: "<b>{karte}</b>"}, "has other places"),
        ({ENGLISH: "<b>Karte</b>"}, "has other places"),
        ({ENGLISH: "<b>{card:akk}</b>"}, "asks for a form"),
        ({ENGLISH: "<script>{card}</b>"}, "has other HTML tags"),
    ],
)
def test_the_check_finds_each_kind_of_fault(translations, fault):
    found = list(faults(catalog(**translations), catalog(**{ENGLISH: ""})))
    assert [fault in each for each in found] == [True] * bool(fault)


def test_a_translation_of_english_that_has_changed_is_stale():
    german, changed = catalog(**{ENGLISH: "<b>{card}</b>"}), catalog(**{f"{ENGLISH} now": ""})
    german.update(changed)
    [fault] = faults(german, changed)
    assert "is stale" in fault


def test_there_are_ten_languages():
    assert LANGUAGES.keys() >= TEN


@pytest.mark.parametrize("language", sorted(BUILD.languages))
def test_a_language_names_every_card_and_changes_no_move(language):
    game = Game("osmosis-3", 18)
    english = hint(game)
    with speaking(catalogue_of(language)):
        assert len({card_name(card) for card in PACK}) == 52
        translated = hint(game)
    assert translated.move == english.move
    assert translated.reason != english.reason
    assert not re.search("[{}|]", translated.reason)


@pytest.mark.parametrize("is_static", [False, True])
def test_each_language_has_pages_that_read_without_scripts_and_name_each_other(is_static):
    site = Site(url="https://example.org/cards/", is_static=is_static)
    end, texts = ".html" if is_static else "", set()
    folders = {tag: "" if tag == "en" else f"{tag.lower()}/" for tag in LANGUAGES}
    addresses = {tag: f"{site.url}{folder}klondike{end}" for tag, folder in folders.items()}
    for tag, folder in folders.items():
        page = BeautifulSoup(site.files[f"{folder}klondike.html"](), "html.parser")
        assert page.html["lang"] == tag
        assert page.find("link", rel="canonical")["href"] == addresses[tag]
        assert {it["hreflang"]: it["href"] for it in page("link", rel="alternate")} == addresses
        texts.add(page.select_one("#about > p").text)
    assert len(texts) == len(LANGUAGES)


@pytest.mark.parametrize(("name", "language"), [("", "en"), ("-ja", "ja")])
def test_a_visitor_stores_only_their_own_catalogue(name, language):
    worker = Site().files[f"service-worker{name}.js"]()
    stored = {tag for tag, files in BUILD.languages.items() if files["script"] in worker}
    assert stored == {language} - {"en"}
