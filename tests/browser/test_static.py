"""What `osmosis site` writes, under a path, from a file server with the habits of real hosts."""

import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from osmosis import Game
from osmosis.site import pages
from osmosis.site.folder import write_site
from tests.browser.player import SETTLED_IN, Player
from tests.file_server import FileServer
from tests.lines import WINNING_LINES
from tests.releases import built_release
from tests.serving import OSMOSIS
from tests.waiting import eventually

SITE = pages.Site(is_static=True)
RELEASE_2 = "d442933"
SCRIPT = "document.querySelector('script[type=module]').src"
CACHED = """async () => {
  const [name] = await caches.keys();
  return (await (await caches.open(name)).keys()).map(({url}) => url);
}"""
UPGRADE = """async () => {
  const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  await changed;
  while (registration.active.state !== "activated") await new Promise((go) => setTimeout(go, 50));
}"""


@pytest.fixture
def host(tmp_path):
    write_site(SITE, tmp_path / "my games")
    with FileServer(tmp_path) as host:
        yield host


@pytest.fixture
def new_player(browser, host):
    """Each has a profile of their own. A request that fails, fails the test."""
    players = []

    def new_player():
        context = stack.enter_context(browser.new_context(base_url=f"{host.url}/my%20games/"))
        name = "`osmosis${location.pathname.replace(/[^/]*$/, '')}.settings`"
        settings = json.dumps(json.dumps(SETTLED_IN))
        context.add_init_script(f"if (location.host) localStorage[{name}] ??= {settings}")
        players.append(Player(context.new_page()))
        return players[-1]

    with ExitStack() as stack:
        yield new_player
    assert [line for player in players for line in player.complaints()] == []


def get_ready(player):
    player.page.keyboard.press("s")
    expect(player.page.locator("#readiness")).to_have_text("This device is ready to play offline.")
    player.close_sheet()


def draw(player, count):
    for _ in range(count):
        player.page.keyboard.press("d")
    player.has_made(count)
    return player


def test_a_game_is_won_across_a_reload_and_offline_and_challenges_a_friend(new_player, host):
    player, (deal, line) = new_player(), WINNING_LINES["osmosis"]
    host.edits, host.marks_gzip, host.has_index = True, True, False
    game = Game("osmosis", deal)
    player.open(f"index.html?rules=osmosis&deal={deal}").type(game, line[:9])
    get_ready(player)
    player.page.reload()
    player.sees(game)
    player.type(game, line[9:])
    player.is_told("You won!")
    player.menu("Share")
    link = player.sheet.get_by_label("The link").input_value()
    player.close_sheet()

    friend = new_player().open(link)
    friend.sees(Game("osmosis", deal))
    expect(friend.page.locator("#moves-to-beat")).to_have_text(f"/{len(line)}")

    host.stop()
    player.expects_failed_requests = friend.expects_failed_requests = True
    player.open("klondike.html").page.keyboard.press("d")
    player.has_made(1)
    with player.page.expect_download() as backup:
        player.menu("Save a backup")
    assert [game["home"] for game in json.loads(backup.value.path().read_text())["games"][:1]] == [
        52
    ]
    player.menu("Your data")
    expect(player.sheet).to_contain_text("in this browser alone")
    expect(player.sheet).not_to_contain_text("device")


def test_a_first_visitor_plays_before_python_has_come_and_loses_no_input(new_player, tmp_path):
    [python] = tmp_path.glob("*/static/interpreter-*")
    aside = python.rename(tmp_path / "aside")
    os.mkfifo(python)  # which the file server waits on for ever
    player = new_player()
    player.open("./")
    expect(player.page.locator("#loading")).to_have_text(re.compile(r"Loading the game: \d+%"))
    for _ in range(3):
        player.page.keyboard.press("d")
    aside.replace(python)
    player.page.reload()
    player.has_made(3)
    expect(player.page.locator("#loading")).to_be_hidden()


@pytest.mark.slow
def test_a_newer_site_upgrades_its_players_and_leaves_another_copy_alone(new_player, tmp_path):
    write_site(SITE, tmp_path / "other")
    player = new_player()
    for address, draws in (("./", 2), ("../other/", 1)):
        player.open(address).has_made(0)
        if address == "../other/":
            player.button("No thanks").click()
        get_ready(draw(player, draws))

    write_site(pages.Site(is_static=True, contact="mailto:a@example.org"), tmp_path / "my games")
    player.open("./").button("No thanks").click()
    get_ready(player)
    player.page.reload()
    expect(player.page.locator("a[href^=mailto]")).to_have_count(1)
    player.has_made(2)
    player.open("../other/").has_made(1)
    expect(player.page.locator("a[href^=mailto]")).to_have_count(0)


@pytest.mark.slow
def test_release_2_plays_on_while_its_folder_is_replaced_and_then_upgrades(
    new_player, host, tmp_path
):
    site, old = tmp_path / "my games", built_release(RELEASE_2, "build_page", tmp_path / "old")
    new = site.rename(tmp_path / "new")
    as_old = os.environ | {"PYTHONPATH": str(old / "src")}
    subprocess.run([*OSMOSIS, "site", site], env=as_old, check=True)
    get_ready(player := draw(new_player().open("./"), 1))
    old_script = player.page.evaluate(SCRIPT)

    shutil.rmtree(site)
    new.rename(site)
    host.edits = host.drops_html = True
    player.page.evaluate(UPGRADE)
    player.menu("Can I still win?")  # which starts a second Python, from the old files
    player.is_told("We looked at the hidden cards")
    player.menu("How to play")
    expect(player.button("More about Osmosis")).to_be_visible()

    player.open("./").has_made(1)
    assert player.page.evaluate(SCRIPT) != old_script
    eventually(lambda: old_script not in player.page.evaluate(CACHED))
    host.stop()
    player.expects_failed_requests = True
    draw(player.open("klondike"), 1)


@pytest.mark.slow
def test_a_first_visit_outlasts_the_loss_of_its_files(new_player, tmp_path):
    site, player = tmp_path / "my games", new_player()
    player.expects_failed_requests = True
    [script] = site.glob("static/main-*.js")
    # The first page comes from an earlier release, whose Python the host no longer has.
    [shared] = site.glob("static/chunk-*.js")
    earlier = shared.read_text().replace("static/modules-", "static/gone-")
    (site / "static/chunk-0.js").write_text(earlier)
    (site / "static/main-0.js").write_text(script.read_text().replace(shared.name, "chunk-0.js"))
    page = (site / "index.html").read_text().replace(script.name, "main-0.js")
    player.page.route("**/", lambda it: it.fulfill(body=page, content_type="text/html"), times=1)
    player.page.goto("./")
    expect(player.page.locator(f"script[src$='{script.name}']")).to_be_attached()
    player.pile("stock").click()
    player.has_made(1)


@pytest.mark.slow
def test_under_a_new_path_the_games_are_offered_until_they_are_taken(new_player, tmp_path):
    player = draw(new_player().open("index.html"), 2)
    player.menu("Settings")
    player.sheet.get_by_label("Left-handed").check()
    get_ready(player.open("index.html"))
    (tmp_path / "my games").rename(tmp_path / "upload-2")

    player.open("../upload-2/index.html")
    expect(player.sheet).to_contain_text("/my games/")
    player.button("No thanks").click()
    player.page.reload()
    player.menu("Your data")
    player.button("From another address…").click()
    player.button("Bring them here").click()
    player.is_told("Your games and settings are here")
    player.has_made(2)
    expect(player.page.locator("html")).to_have_attribute("data-left-handed", "true")

    shutil.copytree(tmp_path / "upload-2", tmp_path / "upload-3")
    player.open("../upload-3/index.html")
    expect(player.sheet).to_contain_text("/upload-2/")
    expect(player.sheet).not_to_contain_text("/my games/")


@pytest.mark.slow
def test_behind_a_redirect_to_another_domain_the_games_are_taken_along(new_player, host, tmp_path):
    get_ready(player := draw(new_player().open("./"), 2))
    player.expects_failed_requests = True
    with FileServer(tmp_path) as new_host:
        host.moved_to = new_host.url
        for _ in range(2):  # It waits for the player.
            expect(player.open("./").sheet).to_contain_text("This site has moved")
        with player.page.expect_popup() as tab:
            player.button("Take my games there").click()
        there = Player(tab.value)
        expect(there.sheet).to_contain_text(f"127.0.0.1:{host.port}")
        there.button("Bring them here").click()
        there.has_made(2)
        expect(player.page).to_have_url(f"{new_host.url}/my%20games/")
        player.has_made(2)
        assert there.complaints() == []


@pytest.mark.slow
@pytest.mark.parametrize("is_promised", [False, True])
def test_an_iphone_that_may_clear_the_games_is_led_to_install(new_player, is_promised):
    player = new_player()
    player.page.add_init_script(f"""
        navigator.standalone = false;
        Object.defineProperty(navigator, "maxTouchPoints", {{value: 5}});
        navigator.storage.persist = async () => (window.isAsked = true, {json.dumps(is_promised)});
    """)
    player.open("./")
    for game in ("Peek", "Canfield", "Klondike"):
        expect(player.button("Save a backup")).to_be_hidden()
        draw(player, 1).page.locator(f"[data-rules={game.lower()}]").click()
        player.has_made(0)
    player.page.wait_for_function("() => window.isAsked")
    if is_promised:
        expect(player.button("Save a backup")).to_be_hidden()
        return
    player.button("Install").click()
    expect(player.sheet).to_contain_text("Add to Home Screen")
    with player.page.expect_download() as backup:
        player.button("Save a backup").click()
    assert len(json.loads(backup.value.path().read_text())["games"]) == 3
    player.close_sheet()
    draw(player, 1).page.locator("[data-rules=osmosis]").click()
    expect(player.pile("reserve-1")).to_be_visible()
    expect(player.button("Save a backup")).to_be_hidden()
