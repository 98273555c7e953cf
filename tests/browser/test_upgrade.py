"""The server is upgraded under a player."""

import json
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from osmosis import Game
from tests.browser.offline import (
    SAVE_DATA,
    invitation,
    join,
    made_ready,
    on_server,
    sync,
)
from tests.browser.player import after
from tests.browser.storage import in_storage
from tests.lines import WINNING_LINES, on_the_way
from tests.releases import built_release
from tests.serving import OSMOSIS, Server
from tests.waiting import eventually
from tests.wheel import ROOT, python

pytestmark = pytest.mark.slow

LINE = WINNING_LINES["osmosis"].moves
RELEASE_1 = "4745aba"
SCRIPT = "document.querySelector('script[type=module]').src"
# Though it skips waiting, Chromium may keep a new worker waiting until the next visit.
HAS_NEW_WORKER = """async () => {
  const {installing, waiting, active} = await navigator.serviceWorker.getRegistration();
  if (waiting) return true;
  return !installing && active.state === "activated" && !(await caches.has("osmosis"));
}"""
FILL_VERSION_2 = """({meta, ...stores}) => new Promise((done) => {
  const opening = indexedDB.open("osmosis", 2);
  opening.onupgradeneeded = () => {
    const made = (name) => opening.result.createObjectStore(name, {keyPath: "id"});
    const [rows, summaries, outbox] = ["rows", "summaries", "outbox"].map(made);
    rows.createIndex("section", ["section", "started", "id"]);
    rows.createIndex("cards", ["cards", "section"]);
    rows.createIndex("group", "group");
    summaries.createIndex("rules", "rules");
    outbox.createIndex("kind", "kind");
    for (const store of [rows, summaries, outbox]) stores[store.name].map((one) => store.put(one));
    const others = opening.result.createObjectStore("meta");
    for (const [key, value] of meta) others.put(value, key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


@pytest.fixture
def serve(line, tmp_path):
    """Puts a copy of the project behind the line, in place of the last, on the same database."""

    def serve(project=ROOT):
        running.close()
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", str(project / "src"))
            line.server = running.enter_context(Server(tmp_path / "games.db"))

    with ExitStack() as running:
        yield serve


@pytest.fixture
def newer(tmp_path):
    """This project, built with a change to its Python."""
    folder = tmp_path / "newer"
    for part in ("src", "build_page", "build/page"):
        shutil.copytree(ROOT / part, folder / part, symlinks=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / name, folder)
    with (folder / "src/osmosis/play/errors.py").open("a") as file:
        file.write("IS_NEWER = True\n")
    python("build_page", cwd=folder)
    return folder


@pytest.fixture
def release_1(tmp_path):
    return built_release(RELEASE_1, "build_runtime", tmp_path / "release-1")


def test_a_newer_build_interrupts_no_game_and_runs_at_the_next_visit(visit, line, serve, newer):
    serve()
    game = Game("osmosis", 18)
    player = made_ready(visit(game, at=line))
    waiting = visit(game, at=line, script=SAVE_DATA)
    first = player.page.evaluate(SCRIPT)
    line.cut()
    player.play(game, LINE[:2])
    waiting.tap("8C")  # It has no Python of its own, so it must reload to make this move.
    serve(newer)
    line.mend()

    waiting.sees(on_the_way("osmosis", 1))
    assert waiting.page.evaluate(SCRIPT) != first

    sync(player)
    player.play(game, LINE[2:3])
    assert player.page.evaluate(SCRIPT) == first
    made_ready(player.open())
    line.cut()
    player.open().play(game, LINE[3:5])
    assert player.page.evaluate(SCRIPT) != first
    line.mend()
    sync(player)
    assert on_server(player) == [(None, 5)]


def test_all_that_release_2_stored_in_a_browser_opens_and_is_sent(visit, line, serve):
    serve()
    stores = json.loads((ROOT / "tests/server/release/device-3.json").read_text("utf-8"))

    def fill(page):
        page.goto("/robots.txt")
        page.evaluate(FILL_VERSION_2, stores)

    player = visit(path="/?rules=klondike-3&deal=7", at=line, before=fill)
    player.sees(after("klondike-3", 7, "draw"))
    sync(player)
    player.menu("Your data")
    with player.page.expect_download() as download:
        player.button("Export").click()
    stored = [row["document"] for row in stores["rows"]]
    kept = {doc["id"]: doc["moves"] for doc in stored if doc.get("moves") or "deck" in doc}
    for text in (download.value.path().read_text(), player.page.request.get("/api/export").text()):
        lists = (games for games in json.loads(text).values() if isinstance(games, list))
        assert {game["id"]: game["moves"] for games in lists for game in games} == kept
    command = [*OSMOSIS, "feedback", "--database", line.server.database]
    assert subprocess.check_output(command, text=True).count("From a tunnel") == 1


def deal_by_release_1(player, game):
    def post(path, **body):
        return player.page.request.post(f"/api/{path}", data=body).json()

    dealt = post("games", rules=game.rules, deal=str(game.deal))
    post(f"games/{dealt['id']}/moves", version=dealt["version"], moves=list(game.moves))


def test_the_upgrade_from_release_1_loses_nothing_and_parts_no_devices(
    new_device, line, serve, release_1, tmp_path
):
    serve(release_1)
    game = on_the_way("osmosis", 4)
    laptop, phone = new_device(), new_device()
    player = laptop.start()
    for played in (on_the_way("klondike"), after("canfield", 1, "draw"), game):
        deal_by_release_1(player, played)
    export = tmp_path / "export.json"
    export.write_text(player.page.request.get("/api/export").text())
    link = invitation(made_ready(player.open()))
    laptop.close()
    join(player := made_ready(phone.start()), link)
    player.sees(game)
    old_script = player.page.evaluate(SCRIPT)

    line.cut()
    player.play(game, LINE[4:7])
    player.menu("Something odd")
    player.sheet.get_by_label("Your message").fill("From a tunnel")
    player.button("Send").click()
    player.is_told("will be sent when the server is back")
    phone.close()

    serve()
    line.slow_down(0.4)  # Release 1 waits 150 ms for a newer page.
    player = phone.start()
    assert player.page.evaluate(SCRIPT) == old_script
    player.sees(game)
    player.play(game, LINE[7:9])
    eventually(lambda: player.page.evaluate(HAS_NEW_WORKER))
    phone.close()

    player = phone.start()
    assert player.page.evaluate(SCRIPT) != old_script
    player.sees(game)
    player.play(game, LINE[9:10])
    line.mend()
    sync(player)
    expected = [(None, 10), (None, 1), ("won", len(WINNING_LINES["klondike"].moves))]
    assert on_server(player) == expected
    assert player.results() == [result for result, _ in expected]
    assert not [row for row in in_storage(player.page, "rows") if row["section"] == "branches"]
    phone.close()

    player = laptop.start()
    eventually(lambda: player.page.evaluate(HAS_NEW_WORKER))
    laptop.close()
    (player := laptop.start()).sees(game)
    player.menu("Your data")
    expect(player.sheet.get_by_role("listitem")).to_have_count(2)
    player.sheet.locator("[type=file]").set_input_files(export)
    expect(player.sheet.get_by_role("status")).to_contain_text("now up to date: 3 games")
    sync(player)
    assert on_server(player) == expected
    command = [*OSMOSIS, "feedback", "--database", line.server.database]
    assert subprocess.check_output(command, text=True).count("From a tunnel") == 1
