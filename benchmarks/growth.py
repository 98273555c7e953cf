"""What a long game and a long record cost: python -m benchmarks.growth [--games 10000]"""

import argparse
import asyncio
import datetime
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks.advice import played_out
from benchmarks.visitor import Visitor, spread, visiting
from osmosis import Game
from osmosis.play.operations.transfer import FORMAT, VERSION
from tests.databases import KINDS, NOTICE, empty_database
from tests.serving import Server

SHORT, LONG, SAMPLES = 20, 2000, 200


async def timed(request: Callable[[], Awaitable[object]]) -> float:
    began = perf_counter()
    await request()
    return perf_counter() - began


async def long_game(player: Visitor) -> None:
    """Both moves are draws at the same place in the stock, made again and again by undoing."""
    laps = (["draw"] * 35 + ["redeal"]) * 56
    medians = []
    for number in (SHORT, LONG):
        await player.deal(deal="617")
        for first in range(0, number, 500):
            await player.play(*laps[first : min(first + 500, number)])
        times = []
        for _ in range(SAMPLES):
            undo = {"version": player.game["version"], "to": number - 1}
            player.game = await player.ask(f"/api/games/{player.game['id']}/seek", undo)
            times.append(await timed(partial(player.play, "draw")))
        medians.append(median(times))
        print(f"  move {number:,}: {spread(times)}")
    print(f"  move {LONG:,} costs {medians[1] / medians[0]:.2f} times move {SHORT}")


def an_export(size: int) -> dict[str, object]:
    """Games of one rule set, ten a day, each played out by the first legal card."""
    played = [played_out(Game(deal=deal)) for deal in range(1, 101)]
    today, games = datetime.datetime.now(datetime.UTC), []
    for number in range(size):
        game, at = played[number % 100], (today - datetime.timedelta(number / 10)).isoformat()
        line = game.moves
        figures = {"seconds": 2 * len(line), "helped": False}
        games.append(
            {"id": f"{number:016x}", "rules": "osmosis", "deal": str(game.deal)}
            | {"kind": "regular", "level": "winnable", "started_at": at, "undos": 0, "hints": 0}
            | {"moves": " ".join(line), "played": len(line), "ending": {"at": at, **figures}}
            | {"seen": " ".join(game.seen), **figures}
        )
    return {"format": FORMAT, "version": VERSION, "games": games}


async def long_record(player: Visitor, export: dict[str, object]) -> None:
    await player.ask("/api/import", export)
    asking = partial(player.ask, "/api/stats")
    print(f"  statistics: {spread([await timed(asking) for _ in range(SAMPLES)])}")
    times, path = [], "/api/history"
    while path:
        began = perf_counter()
        page = await player.ask(path)
        times.append(perf_counter() - began)
        path = page["next"] and f"/api/history?before={page['next']}"
    print(f"  pages of history: {spread(times)}")


async def measure(port: int, export: dict[str, object]) -> None:
    async with visiting(port) as player:
        await long_game(player)
    async with visiting(port) as player:
        await long_record(player, export)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    export = an_export(parser.parse_args().games)
    print(NOTICE)
    for kind in KINDS:
        print(kind)
        with empty_database(kind) as database, Server(database) as server:
            asyncio.run(measure(server.port, export))


if __name__ == "__main__":
    main()
