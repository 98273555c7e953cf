"""The pages as a search engine or a browser without scripts gets them."""

import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from osmosis.engine.catalog import RULE_SETS
from osmosis.site.build import LANGUAGES
from osmosis.site.pages import GAMES, ODDS, PAGE_OF
from tests.server.player import Player, refusal
from tests.serving import Server

ODDS_PAGE = (Path(__file__).parents[2] / "docs/odds.md").read_text("utf-8")
PAGES = {"/", "/peek", "/canfield", "/klondike"}


def read(response):
    return BeautifulSoup(response.text, "html.parser")


def meta(page, name):
    return page.select_one(f"meta[name='{name}'], meta[property='{name}']")["content"]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/", ["Treasure Trove", "13%", "cannot play the older cards", "Strategy for draw three"]),
        ("/peek", ["see the cards under it", "42%"]),
        ("/canfield", ["Demon", "fills an empty column"]),
        ("/klondike", ["simply call Solitaire", "one card", "three cards"]),
    ],
)
def test_each_game_has_a_page_that_reads_without_scripts(visitor, path, words):
    text = read(visitor.get(path)).article
    assert [word for word in [*words, "Strategy"] if word not in text.get_text()] == []
    assert text.select(".picture .card")
    links = {urljoin(path, link["href"]) for link in text.select("a")}
    assert links >= {*PAGES, "/privacy", "/contact"} - {path}
    assert {visitor.get(link).status_code for link in links} == {200}


def test_the_sitemap_lists_each_page_and_each_has_its_own_title_and_preview(visitor):
    sitemap = re.search("Sitemap: (.*)", visitor.get("/robots.txt").text)[1]
    addresses = re.findall("<loc>(.*?)</loc>", visitor.get(sitemap).text)
    pages = [read(visitor.get(address, params={"from": "elsewhere"})) for address in addresses]
    assert [page.select_one("[rel=canonical]")["href"] for page in pages] == addresses
    assert len(pages) == (len(GAMES) + 1) * len(LANGUAGES)
    assert len({(page.html["lang"], page.title.text) for page in pages}) == len(pages)
    assert len({meta(page, "description") for page in pages}) == len(pages)
    pictures = [visitor.get(address) for address in {meta(page, "og:image") for page in pages}]
    assert [picture.headers["content-type"] for picture in pictures] == ["image/jpeg"] * len(GAMES)


def test_a_link_to_a_deal_is_previewed_as_its_game(visitor):
    page = read(visitor.get("/?rules=klondike-3&deal=44"))
    assert meta(page, "og:url").endswith("/klondike")
    assert meta(page, "og:image").endswith("/klondike.jpg")


def test_behind_a_proxy_every_address_has_the_first_public_name(tmp_path):
    options = ("--public-host", "https://Cards.invalid", "--public-host", "www.cards.invalid")
    with Server(tmp_path / "games.db", *options) as server, Player(server) as visitor:
        for host, origin in [
            ("cards.invalid", "https://cards.invalid"),
            ("cards.invalid:8443", "https://cards.invalid:8443"),
            ("www.cards.invalid", "https://cards.invalid"),
            ("127.0.0.1:8052", "https://cards.invalid"),
        ]:
            visitor.headers["Host"] = host
            page = read(visitor.get("/peek"))
            assert page.select_one("[rel=canonical]")["href"] == f"{origin}/peek"
            assert meta(page, "og:image") == f"{origin}/previews/peek.jpg"
            assert f"<loc>{origin}/peek</loc>" in visitor.get("/sitemap.xml").text
            assert f"{origin}/sitemap.xml" in visitor.get("/robots.txt").text
            invitation = visitor.post("/api/invitations")
            assert invitation.json()["link"].startswith(f"{origin}/#join=")
            assert "Secure" in invitation.headers["set-cookie"]


def test_a_wrong_address_leads_to_the_games_and_the_api_keeps_its_errors(visitor):
    missing = visitor.get("/<b>spider</b>")
    assert missing.status_code == 404
    assert {urljoin("/a/b", a["href"]) for a in read(missing).select("nav a")} == PAGES
    assert refusal(visitor.get("/api/spider"), 404) == "Not Found"
    for guess, meant in {"/Solitaire": "/klondike", "/osmosis": "/", "/PEEK": "/peek"}.items():
        assert visitor.get(guess).headers["location"] == meant


def test_the_page_is_always_fresh_and_its_files_are_kept_for_good(visitor):
    page = visitor.get("/?rules=osmosis-3&deal=617")
    assert page.headers["content-type"].startswith("text/html")
    assert "no-cache" in page.headers["cache-control"]
    [script] = re.findall(r'"(static/main-\w+\.js)"', page.text)
    headers = visitor.get(script, headers={"Accept-Encoding": "gzip"}).headers
    assert "immutable" in headers["cache-control"]
    assert headers["content-type"].startswith("text/javascript")
    assert headers["content-encoding"] == "gzip"


def test_the_manifest_has_its_media_type(visitor):
    assert visitor.get("/app.webmanifest").headers["content-type"] == "application/manifest+json"


def test_only_the_pages_files_are_served(visitor):
    paths = ["/openapi.json", "/docs", "/static/main-0.js", "/static/%2e%2e/%2e%2e/build.json"]
    assert [visitor.get(path).status_code for path in paths] == [200, 404, 404, 404]


def test_every_rule_set_is_named_after_its_page():
    assert {
        rules: rules.split("-")[0].replace("osmosis", "index") for rules in RULE_SETS
    } == PAGE_OF


def measured(rules, player):
    """The first row of the docs that has the figure."""
    if rules.startswith("peek") and player == "coach":
        row = rf"\| `{rules}` \| 1-"
    else:  # seeing the reserves changes nothing for these players
        row = rf"\| `{rules.replace('peek', 'osmosis')}` \| `{player}` \|"
    return float(re.search(rf"{row}.*?([\d.]+)%", ODDS_PAGE)[1])


def test_the_pages_odds_are_the_measured_ones():
    for rules, shares in ODDS.items():
        for player, share in shares.items():
            assert share == pytest.approx(measured(rules, player), abs=0.5), (rules, player)
