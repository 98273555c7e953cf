"""Importing and exporting a long record: python -m benchmarks.transfer [--games 50000] [--page]

It uses the documented routes or, with --page, Your data in Chromium. Memory is sampled by ps.
"""

import argparse
import json
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter, sleep

import httpx

from benchmarks.growth import an_export
from benchmarks.unwatched import unwatched_page
from tests.serving import Server, running


@contextmanager
def measured(what: str, processes: Callable[[], list[int]]) -> Iterator[None]:
    def megabytes() -> int:
        found = running()
        return sum(found[pid].kilobytes for pid in processes() if pid in found) >> 10

    def sample() -> None:
        while not done.wait(0.25):
            sizes.append(megabytes())

    sizes, done, began = [megabytes()], threading.Event(), perf_counter()
    threading.Thread(target=sample, daemon=True).start()
    yield
    done.set()
    took = perf_counter() - began
    print(f"{what}: {took:.0f} s; from {sizes[0]} MB to at most {max(sizes)} MB", flush=True)


def through_the_routes(server: Server, file: Path) -> bytes:
    def family() -> list[int]:
        return [server.process.pid, *server.descendants()]

    with httpx.Client(base_url=server.url, trust_env=False, timeout=None) as client:
        with measured("Import, the server with its workers", family):
            client.post("/api/import", content=file.read_bytes()).raise_for_status()
        with measured("Export", family):
            return client.get("/api/export").raise_for_status().content


def through_the_page(server: Server, file: Path) -> bytes:
    export = file.parent / "osmosis-export.json"
    with unwatched_page(server.url, file.parent) as page:
        page.press("Settings")
        page.wait_for("This device is ready to play offline")
        for name in ("Close", "Menu", "Your data"):
            page.press(name)
        with measured("Import, the page's process with Python in it", page.processes):
            page.choose_file(file)
            page.wait_for("Imported|The import did not")
        with measured("Export", page.processes):
            page.press("Export")
            while not export.exists():
                sleep(0.25)
    return export.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--page", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/games.db") as server:
        (file := Path(folder, "export.json")).write_text(json.dumps(an_export(options.games)))
        export = (through_the_page if options.page else through_the_routes)(server, file)
    print(f"{len(json.loads(export)['games']):,} games came back, in {len(export) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
