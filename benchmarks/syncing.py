"""Many players who sync with one process: python -m benchmarks.syncing [--players 2000]

Each has an address of their own, and sends a game of Osmosis every 25 seconds, 25 moves further on.
"""

import argparse
import asyncio
import random
import secrets
from collections import Counter
from time import perf_counter
from typing import Any

from benchmarks.load import show_memory
from benchmarks.visitor import Refused, spread, visiting
from osmosis import Game, solve
from osmosis.play.codec import Json, encode
from osmosis.play.commands import Now, play
from osmosis.play.document import new_document
from tests.databases import KINDS, NOTICE, empty_database
from tests.serving import Server

SECONDS_APART = MOVES_APART = 25


def stages() -> list[Json]:
    game = Game(deal=18)
    line, doc, found = solve(game).moves, new_document(game, "regular", 0, "winnable"), []
    for first in range(0, 4 * MOVES_APART, MOVES_APART):
        doc = play(doc, line[first : first + MOVES_APART], Now(first, "1"))
        found.append(encode(doc))
    return found


async def measure(port: int, players: int) -> None:
    times, errors, documents = list[float](), Counter[str](), stages()

    async def player(number: int, first: float) -> None:
        headers = f"Osmosis-Token: {secrets.token_urlsafe(32)}\r\n"
        headers += f"X-Forwarded-For: 192.0.{number // 250}.{number % 250}\r\n"
        state: dict[str, Any] = {"since": 0}
        for turn, sent in enumerate([[], *([document] for document in documents)]):
            due = first + turn * SECONDS_APART
            await asyncio.sleep(due - perf_counter())
            try:
                async with visiting(port) as visitor:
                    visitor.headers = headers
                    answer = await visitor.ask("/api/sync", state | {"documents": sent})
                if [row["document"] for row in answer["rows"]] != sent:
                    raise Refused("another game came back")
                state = {"player": answer["player"], "since": answer["since"]}
                times.append(perf_counter() - due)  # so that a queue counts in full
            except (Refused, OSError, EOFError) as error:
                errors[str(error)] += 1

    starts = (perf_counter() + random.random() * SECONDS_APART for _ in range(players))
    await asyncio.gather(*(player(*each) for each in enumerate(starts)))
    print(f"  {players:,} players, errors: {dict(errors) or 'none'}\n  syncs: {spread(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2000)
    players = parser.parse_args().players
    random.seed(1)
    print(NOTICE)
    for kind in KINDS:
        print(kind)
        with empty_database(kind) as database, Server(database) as server:
            asyncio.run(measure(server.port, players))
            show_memory(server)


if __name__ == "__main__":
    main()
