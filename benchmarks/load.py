"""The documented routes under load: python -m benchmarks.load [--players 200] [--workers 1]"""

import argparse
import asyncio
import random
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle
from time import perf_counter

from benchmarks.visitor import Refused, Visitor, spread, visiting
from osmosis import Game
from tests.databases import KINDS, NOTICE, empty_database
from tests.serving import Server, running

RULES = ("osmosis", "osmosis-3")
HINT_EVERY = 30  # moves of each player
FLAT_OUT_PLAYERS, FLAT_OUT_SECONDS = 16, 10


@asynccontextmanager
async def crowd(port: int, size: int) -> AsyncIterator[list[Visitor]]:
    """Players who are anywhere up to 50 moves into their games."""
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(visiting(port)) for _ in range(size)]
        for player, rules in zip(players, cycle(RULES)):
            await player.deal(rules=rules)
            game = Game(rules, player.game["deal"])
            for _ in range(random.randrange(1, 50)):
                game.play(game.legal_moves()[0])
            await player.play(*game.moves)
        yield players


async def one_move_a_second(port: int, size: int, seconds: int) -> None:
    times: defaultdict[str, list[float]] = defaultdict(list)
    errors: Counter[str] = Counter()

    async def take_turn(player: Visitor, due: float) -> None:
        # Timed from when the move was due, so that a stall counts against every move it delays.
        await asyncio.sleep(due - perf_counter())
        await player.play(player.game["legal"][0])
        times["moves"].append(perf_counter() - due)
        began = perf_counter()
        if player.game["won"] or player.game["stuck"]:
            await player.deal(rules=player.game["rules"])
            times["winnable deals"].append(perf_counter() - began)
        elif not random.randrange(HINT_EVERY):
            await player.ask(f"/api/games/{player.game['id']}/hint", {})
            times["hints"].append(perf_counter() - began)

    async def play(player: Visitor, first: float) -> None:
        for second in range(seconds):
            try:
                # A player who has asked for a hint waits for it before moving.
                await take_turn(player, max(first + second, perf_counter()))
            except Refused as error:
                errors[str(error)] += 1

    async with crowd(port, size) as players:
        await asyncio.gather(*(play(p, perf_counter() + random.random()) for p in players))
    print(f"  {size} players for {seconds} s, errors: {dict(errors) or 'none'}")
    for name, taken in sorted(times.items()):
        print(f"    {name}: {spread(taken)}")


async def flat_out(port: int) -> None:
    async def play(player: Visitor, until: float) -> int:
        moves = 0
        while perf_counter() < until:
            await player.play_on()
            moves += 1
        return moves

    async with crowd(port, FLAT_OUT_PLAYERS) as players:
        began = perf_counter()
        counts = await asyncio.gather(*(play(p, began + FLAT_OUT_SECONDS) for p in players))
        print(f"  flat out: {sum(counts) / (perf_counter() - began):.0f} moves a second")


def show_memory(server: Server) -> None:
    processes = running()
    own, *workers = (
        processes[pid].kilobytes >> 10 for pid in (server.process.pid, *server.descendants())
    )
    print(f"  memory: {own} MB, and processes that it started of {workers} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--workers", default="1")
    options = parser.parse_args()
    random.seed(1)
    print(NOTICE)
    for kind in KINDS:
        print(kind)
        with (
            empty_database(kind) as database,
            Server(database, "--workers", options.workers) as server,
        ):
            asyncio.run(one_move_a_second(server.port, options.players, options.seconds))
            asyncio.run(flat_out(server.port))
            show_memory(server)


if __name__ == "__main__":
    main()
