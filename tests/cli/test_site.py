import json
import re

import pytest

from osmosis.site import folder


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(folder, "READY_DEALS", 1)


def contents(site):
    return {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_every_address_is_relative_and_leads_to_a_file(osmosis, tmp_path):
    assert osmosis("site", tmp_path / "new/site").code == 0
    site = tmp_path / "new/site"
    pages = [page.read_text() for page in site.glob("*.html")]
    addresses = {found for page in pages for found in re.findall('(?:href|src)="([^#?"]+)', page)}
    addresses |= set(re.findall('"url": "([^"]+)', (site / "service-worker.js").read_text()))
    assert len(addresses) > 20
    assert [a for a in addresses if a.startswith("/") or not (site / a).exists()] == []
    assert not re.search("Contact us|canonical", "".join(pages))
    assert not (site / "sitemap.xml").exists()
    assert "on the server" not in (site / "privacy.html").read_text()


def test_the_url_and_the_contact_reach_the_pages(osmosis, tmp_path):
    osmosis("site", tmp_path, "--url", "https://example.org/cards", "--contact", 'a"b@example.org')
    page = (tmp_path / "peek.html").read_text()
    assert '<link rel="canonical" href="https://example.org/cards/peek.html">' in page
    assert 'content="https://example.org/cards/previews/peek.jpg"' in page
    assert 'href="mailto:a&#34;b@example.org"' in page
    assert "<loc>https://example.org/cards/</loc>" in (tmp_path / "sitemap.xml").read_text()


@pytest.mark.parametrize(
    ("option", "value"),
    [("--url", "example.org"), ("--url", "https://a.org/?b"), ("--contact", "javascript:a@b.c")],
)
def test_a_bad_option_is_named_and_nothing_is_written(osmosis, tmp_path, option, value):
    run = osmosis("site", tmp_path, option, value)
    assert (run.code, option in run.err, contents(tmp_path)) == (1, True, {})


@pytest.mark.parametrize("was_written", [False, True])
def test_it_never_writes_over_a_file_that_is_not_its_own(osmosis, tmp_path, was_written):
    if was_written:
        osmosis("site", tmp_path)
    (tmp_path / "index.html").write_text("mine")
    before, run = contents(tmp_path), osmosis("site", tmp_path)
    assert run.code == 1
    assert "index.html is not a file that `osmosis site` wrote" in run.err
    assert contents(tmp_path) == before


def test_the_page_for_wrong_addresses_works_at_any_depth_and_yields_to_the_owners(
    osmosis, tmp_path
):
    osmosis("site", tmp_path, "--url", "https://example.org/cards")
    addresses = re.findall('(?:href|src)="([^"]+)', (tmp_path / "404.html").read_text())
    assert {address[:26] for address in addresses} == {"https://example.org/cards/"}
    (tmp_path / "404.html").write_text("mine")
    assert osmosis("site", tmp_path).code == 0
    assert (tmp_path / "404.html").read_text() == "mine"


def test_a_file_in_place_of_the_folder_is_a_clear_error(osmosis, tmp_path):
    (tmp_path / "site").write_text("mine")
    assert osmosis("site", tmp_path / "site").err.startswith("Error: Cannot write to")


def test_it_keeps_other_files_and_the_last_releases_and_clears_the_rest(
    osmosis, tmp_path, monkeypatch
):
    site, built = tmp_path / "site", tmp_path / "built"
    monkeypatch.setattr(folder, "BUILT", built)
    (built / "static").mkdir(parents=True)
    site.mkdir()
    (site / "CNAME").write_text("example.org")
    for release in "1233":
        (script := built / f"static/main-{release}.js").write_text(release)
        assert osmosis("site", site).code == 0
        script.unlink()
    assert sorted(path.name for path in (site / "static").iterdir()) == ["main-2.js", "main-3.js"]
    assert (site / "CNAME").read_text() == "example.org"
    assert json.loads((site / folder.LIST).read_text())["version"] == 1
