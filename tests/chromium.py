"""Finds Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
ADVICE = """The browser tests need Chromium, and it could not be installed here.
Install it with your package manager (apt install chromium, dnf install chromium), or set
CHROMIUM to the path of a Chrome or Chromium program. Then run `make test` again."""


def find(playwright):
    candidates = [
        os.environ.get("CHROMIUM"),
        playwright.chromium.executable_path,
        *map(shutil.which, NAMES),
    ]
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright):
    path = find(playwright)
    if not path:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def installers():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    libraries = ["--with-deps"] if is_root else []
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"]
    if shutil.which("apt-get") and (is_root or shutil.which("sudo")):
        script = "apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy chromium"
        yield [*([] if is_root else ["sudo", "--non-interactive"]), "sh", "-c", script]


def main():
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                print("Installing Chromium:", *command, flush=True)
                subprocess.run(command, check=False)
        if not find(playwright):
            sys.exit(ADVICE)


if __name__ == "__main__":
    main()
