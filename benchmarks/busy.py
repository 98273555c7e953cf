"""A first visit with every core kept busy: python -m benchmarks.busy [--workers 2]"""

import argparse
import asyncio
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import Any

from benchmarks.visitor import percentile, visiting
from tests.databases import empty_database
from tests.serving import Server

Times = dict[str, list[float]]


@contextmanager
def busy_cores() -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            hog = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(hog.kill)
        yield


async def first_visit(port: int, day: int, times: Times) -> None:
    async def timed(name: str, request: Awaitable[Any]) -> Any:
        began = perf_counter()
        answer = await request
        times[name].append(perf_counter() - began)
        return answer

    async with visiting(port) as player:
        await timed("a winnable deal", player.deal(rules="osmosis-3", level="winnable"))
        for name in ["a first hint"] + ["a later hint"] * 20:
            hint = await timed(name, player.ask(f"/api/games/{player.game['id']}/hint", {}))
            if not hint["move"]:
                break
            await timed("a move", player.play(hint["move"]))
        daily = {"rules": "osmosis-3", "date": f"2025-01-{day:02}"}
        await timed("a daily deal", player.ask("/api/table", daily))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", default="1")
    parser.add_argument("--starts", type=int, default=5, choices=range(1, 32), metavar="1-31")
    options = parser.parse_args()
    times: Times = defaultdict(list)
    with busy_cores():
        for day in range(1, options.starts + 1):
            with empty_database("sqlite") as database:
                began = perf_counter()
                with Server(database, "--workers", options.workers) as server:
                    times["the start"].append(perf_counter() - began)
                    asyncio.run(first_visit(server.port, day, times))
    for name, seconds in times.items():
        print(f"{name}: median {percentile(seconds, 0.5)}, slowest {percentile(seconds, 1)}")


if __name__ == "__main__":
    main()
