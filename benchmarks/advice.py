"""How long a hint, a review and the search for a deal of each level take on one core."""

import argparse
import random
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count, islice
from statistics import median, quantiles
from time import process_time
from typing import TypeVar, get_args

from benchmarks.solver import DRAWING_RULES
from osmosis import Game, Verdict, hint, solve
from osmosis.analysis.levels import Level, find_deal
from osmosis.analysis.osmosis.kernel import COMPILED
from osmosis.analysis.review import review

Case = TypeVar("Case")


def measure(name: str, work: Callable[[Case], object], cases: Iterable[Case]) -> None:
    times = []
    for case in cases:
        start = process_time()
        work(case)
        times.append((process_time() - start) * 1000)
    print(
        f"  {name}: median {median(times):.1f} ms,"
        f" 95% within {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.0f} ms"
    )


def played_out(game: Game) -> Game:
    while not (game.is_won or game.is_seen_stuck):
        game.play(game.legal_moves()[0])
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each drawing rule")
    size, chance = parser.parse_args().games, random.Random(1)
    print(f"{size} winnable games, {'compiled' if COMPILED else 'interpreted'}, in CPU time")
    for rules in DRAWING_RULES:
        print(rules)
        dealt = map(partial(Game, rules), count(1))
        winnable = (game for game in dealt if solve(game).verdict is Verdict.WINNABLE)
        games = list(map(played_out, islice(winnable, size)))
        measure("review", review, games)
        # One hint a game, so that none gains from what the coach worked out for the one before.
        for game in games:
            game.go_to(chance.randrange(len(game.moves)))
        measure("hint", hint, games)
        for level in get_args(Level):
            measure(f"{level} deal", partial(find_deal, rules), [level] * size)


if __name__ == "__main__":
    main()
