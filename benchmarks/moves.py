"""What a move costs, beside another build: python -m benchmarks.moves OTHER/.venv/bin/python"""

import argparse
import asyncio
import sys
from contextlib import AsyncExitStack, ExitStack
from statistics import median
from time import perf_counter

from benchmarks.visitor import spread, visiting
from tests.databases import KINDS, NOTICE, empty_database
from tests.serving import Server

MOVES = 2000


async def take_turns(ports: list[int]) -> list[list[float]]:
    """The builds alternate move by move, so that the machine's moods fall on both alike."""
    times: list[list[float]] = [[] for _ in ports]
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(visiting(port)) for port in ports]
        for number in range(MOVES):
            for player, taken in zip(players, times, strict=True):
                if not number or player.game["won"] or player.game["stuck"]:
                    await player.deal(rules="osmosis", deal=str(number + 1))
                began = perf_counter()
                await player.play(player.game["legal"][0])
                taken.append(perf_counter() - began)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the interpreter that has the other build")
    pythons = sys.executable, parser.parse_args().python
    print(NOTICE)
    for kind in KINDS:
        with ExitStack() as stack:
            databases = [stack.enter_context(empty_database(kind)) for _ in pythons]
            servers = (
                Server(at, python=python) for at, python in zip(databases, pythons, strict=True)
            )
            ours, theirs = asyncio.run(take_turns([stack.enter_context(s).port for s in servers]))
        print(f"{kind}\n  this build: {spread(ours)}\n  the other: {spread(theirs)}")
        print(f"  a move costs {median(ours) / median(theirs):.2f} times the other's")


if __name__ == "__main__":
    main()
