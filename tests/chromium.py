"""Finds Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell is Chromium without its windows, and runs these tests in half the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
# A test's page lives for seconds, too few to repay optimising Python's WebAssembly.
QUICK_START = "--js-flags=--liftoff-only"
ADVICE = """The browser tests need Chromium, and it could not be installed here.
Install it with your package manager (apt install chromium, dnf install chromium), or set
CHROMIUM to the path of a Chrome or Chromium program. Then run `make test` again."""


def find(playwright: Playwright) -> str | None:
    candidates = [
        os.environ.get("CHROMIUM"),
        shutil.which(NAMES[0]),
        playwright.chromium.executable_path,
        *map(shutil.which, NAMES[1:]),
    ]
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    path = find(playwright)
    if not path:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def installers() -> Iterator[list[str]]:
    libraries = ["--with-deps"] if is_root() else []
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"]
    if shutil.which("apt-get") and (is_root() or shutil.which("sudo")):
        sudo = [] if is_root() else ["sudo", "--non-interactive"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"]
        yield [*apt, "update"]
        yield from ([*apt, "install", package] for package in NAMES[:2])


def main() -> None:
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                print("Installing Chromium:", *command, flush=True)
                subprocess.run(command, check=False)
        if not find(playwright):
            sys.exit(ADVICE)


if __name__ == "__main__":
    main()
