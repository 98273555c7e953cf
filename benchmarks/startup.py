"""From the command to its first answer, then to a winnable deal: python -m benchmarks.startup"""

import asyncio
from time import perf_counter

from benchmarks.visitor import spread, visiting
from tests.databases import KINDS, NOTICE, empty_database
from tests.serving import Server

STARTS = 10


async def first_deal(port: int) -> float:
    began = perf_counter()
    async with visiting(port) as player:
        await player.deal(rules="osmosis-3", level="winnable")
    return perf_counter() - began


def main() -> None:
    print(NOTICE)
    for kind in KINDS:
        starts, deals = [], []
        for _ in range(STARTS):
            with empty_database(kind) as database:  # the slow case: the tables must be made
                began = perf_counter()
                with Server(database) as server:
                    starts.append(perf_counter() - began)
                    deals.append(asyncio.run(first_deal(server.port)))
        print(f"{kind}\n  starts: {spread(starts)}\n  first deals: {spread(deals)}")


if __name__ == "__main__":
    main()
