import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.line import Line
from tests.browser.offline import PUT_OFF_PREPARING, Device
from tests.browser.player import DESKTOP, SETTLED_IN, Player
from tests.serving import Server

expect.set_options(timeout=40_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return chromium.launch(playwright, chromium.QUICK_START)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server')}/games.db") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens the page as a new player, by default with a game already under way.

    Animation is off unless a test asks for it. Any complaint in the console fails the test.
    Getting ready to play offline costs more than most tests do. On the usual server it waits for
    `made_ready`, and until then Python starts only if the server is late.
    """
    players = []

    def visit(
        game=None,
        *,
        path=None,
        size=DESKTOP,
        settings=None,
        at=server,
        script="",
        before=None,
        **more,
    ):
        context = browser.new_context(
            base_url=at.url, viewport={"width": size[0], "height": size[1]}, **more
        )
        stack.callback(context.close)
        stored = json.dumps(SETTLED_IN | (settings or {}))
        context.add_init_script(
            f"if (location.host) localStorage['osmosis.settings'] ??= {json.dumps(stored)}"
        )
        player = Player(context.new_page())
        player.expects_failed_requests = at is not server
        players.append(player)
        if at is server:
            context.add_init_script(PUT_OFF_PREPARING)
        if game:
            player.store(game)
        if script:
            player.page.add_init_script(script)
        if before:
            before(player.page)
        return player.open(path or (f"/?rules={game.rules}" if game else "/"))

    with ExitStack() as stack:
        yield visit
    assert [said for player in players for said in player.complaints()] == []


@pytest.fixture
def line(server):
    with Line(server) as line:
        yield line


@pytest.fixture
def new_device(playwright, line, tmp_path):
    devices = []

    def new_device(at=line):
        devices.append(Device(playwright, tmp_path / f"profile-{len(devices)}", at))
        stack.callback(devices[-1].close)
        return devices[-1]

    with ExitStack() as stack:
        yield new_device
    assert [said for d in devices for player in d.players for said in player.complaints()] == []
