"""A page in Chromium, driven without Playwright, to measure its memory.

Playwright has the page keep a copy of each request and answer, which takes hundreds of megabytes.
"""

import json
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import sleep
from typing import Any

from playwright.sync_api import sync_playwright
from websocket import WebSocket, create_connection

from tests import chromium


class Page:
    def __init__(self, devtools: WebSocket) -> None:
        self._devtools = devtools
        targets = self.send("Target.getTargets")["targetInfos"]
        page = next(target["targetId"] for target in targets if target["type"] == "page")
        attached = self.send("Target.attachToTarget", targetId=page, flatten=True)
        self._session = {"sessionId": attached["sessionId"]}
        self.wait_for("Stock")
        found = self.send("SystemInfo.getProcessInfo")["processInfo"]
        self.processes = [process["id"] for process in found if process["type"] == "renderer"].copy

    def send(self, method: str, **params: object) -> Any:
        to = self._session if method.startswith(("Runtime", "DOM")) else {}
        self._devtools.send(json.dumps({"id": 1, "method": method, "params": params} | to))
        while "id" not in (answer := json.loads(self._devtools.recv())):
            pass  # an event
        return answer["result"]

    def _evaluate(self, expression: str) -> Any:
        return self.send("Runtime.evaluate", expression=expression)["result"]

    def wait_for(self, pattern: str) -> None:
        while not self._evaluate(f"/{pattern}/.test(document.body?.innerText)")["value"]:
            sleep(0.5)

    def press(self, name: str) -> None:
        is_named = f"(button) => (button.ariaLabel ?? button.textContent).trim() === {name!r}"
        self._evaluate(f"[...document.querySelectorAll('button')].findLast({is_named}).click()")
        sleep(1)  # for the sheet to open

    def choose_file(self, file: Path) -> None:
        field = self._evaluate("document.querySelector('[type=file]')")["objectId"]
        self.send("DOM.setFileInputFiles", files=[str(file)], objectId=field)


@contextmanager
def unwatched_page(url: str, folder: Path) -> Iterator[Page]:
    """The folder takes the browser's profile and its downloads."""
    with sync_playwright() as playwright:
        program = str(chromium.find(playwright))
    profile = folder / "profile"
    options = ["--headless", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    sandbox = ["--no-sandbox"] if chromium.is_root() else []
    command = [program, *chromium.FLAGS, *options, *sandbox, url]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            sleep(5)
            port, path = (profile / "DevToolsActivePort").read_text().split()
            address = f"ws://127.0.0.1:{port}{path}"
            devtools = create_connection(address, suppress_origin=True, http_no_proxy=["*"])
            with closing(devtools):
                page = Page(devtools)
                page.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
                yield page
                page.send("Browser.close")
                browser.wait()
        finally:
            browser.kill()
