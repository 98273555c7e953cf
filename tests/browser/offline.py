"""Browsers that keep their storage from one start to the next, and waiting for a device."""

import json
import os
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests import chromium
from tests.browser.player import DESKTOP, SETTLED_IN, Player
from tests.browser.storage import in_storage
from tests.serving import running
from tests.waiting import eventually

SETTINGS = json.dumps(SETTLED_IN)
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# The page does not start Python unasked on a day when a start has crashed it.
PUT_OFF_PREPARING = """if (location.host && !localStorage.prepares) {
  localStorage["osmosis.starting"] = new Date().toDateString();
  window.prepare = () => {
    localStorage.prepares = true;
    delete localStorage["osmosis.starting"];
    dispatchEvent(new Event("online"));
  };
}"""
# Full Chromium offers to install the game, and logs a notice when the page keeps that for its menu.
NO_INSTALL_OFFER = "addEventListener('beforeinstallprompt', (e) => e.stopImmediatePropagation())"


class Device:
    def __init__(self, playwright, profile, server):
        self.playwright, self.profile, self.server = playwright, profile, server
        self.players = []

    def start(self, game=None, path="/", script=""):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=chromium.find(self.playwright),
            args=chromium.FLAGS,
            base_url=self.server.url,
            viewport={"width": DESKTOP[0], "height": DESKTOP[1]},
        )
        stored = f"localStorage['osmosis.settings'] ??= {json.dumps(SETTINGS)}"
        self.context.add_init_script(NO_INSTALL_OFFER)
        self.context.add_init_script(f"if (location.host) {{ {stored}; {script} }}")
        return self.tab(game, path)

    def tab(self, game=None, path="/"):
        self.players.append(player := Player(self.context.new_page()))
        player.expects_failed_requests = True
        if game:
            player.store(game)
        return player.open(path)

    def close(self):
        with suppress(Error):
            self.context.close()

    def kill(self):
        """kill -9, of every process of the browser."""
        devtools = self.context.browser.new_browser_cdp_session()
        family = [
            process["id"] for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        ]
        for pid in family:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        eventually(lambda: running().keys().isdisjoint(family))
        self.close()


def settings_say(player, words):
    player.menu("Settings")
    expect(player.sheet.locator("#readiness")).to_contain_text(words, timeout=90_000)
    player.close_sheet()
    return player


def made_ready(player):
    player.page.evaluate("window.prepare?.()")
    return settings_say(player, "This device is ready to play offline.")


def sync(player):
    """Has the page sync now, as it does when the signal is back, and waits until all is sent."""

    def unsent():
        player.page.evaluate("dispatchEvent(new Event('online'))")
        player.page.wait_for_timeout(300)
        return in_storage(player.page, "outbox")

    eventually(unsent, [].__eq__)
    expect(player.page.locator("#offline")).to_be_hidden()


def on_server(player):
    """The result and the moves made of each game in the server's copy, the latest first."""
    games = player.page.request.get("/api/history").json()["games"]
    return [(game["result"], game["played"]) for game in games]


def invitation(player):
    player.menu("Your data")
    player.button("Add a device…").click()
    expect(player.sheet.get_by_role("img", name="QR code")).to_be_visible()
    link = player.sheet.get_by_label("The link").input_value()
    player.close_sheet()
    return link


def join(player, link):
    player.page.goto(link)
    player.button("Join").click()
    player.is_told("Joined")


def delete_all(player):
    player.menu("Your data")
    player.button("Delete all my games…").click()
    player.button("Delete everything").click()
