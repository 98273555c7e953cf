"""How long a hint and a review take on one core.

In Canfield and Klondike, also how often following hints wins, and how many of them give a fact.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count, islice
from statistics import median, quantiles
from time import process_time
from typing import TypeVar

from benchmarks.solver import DRAWING_RULES
from osmosis import Game, Verdict, hint, solve
from osmosis.analysis.columns.analyst import ANALYST
from osmosis.analysis.columns.choices import choose
from osmosis.analysis.columns.facts import FactKind
from osmosis.analysis.columns.knowledge import as_seen
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.kernel import COMPILED
from osmosis.analysis.review import review
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.moves import STOCK_MOVES

Case = TypeVar("Case")


def measure(name: str, work: Callable[[Case], object], cases: Iterable[Case]) -> None:
    times = []
    for case in cases:
        start = process_time()
        work(case)
        times.append((process_time() - start) * 1000)
    report(name, times)


def report(name: str, times: list[float]) -> None:
    print(
        f"  {name}: median {median(times):.1f} ms,"
        f" 95% within {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.0f} ms"
    )


def played_out(game: Game) -> Game:
    while not (game.is_won or game.is_seen_stuck):
        game.play(game.legal_moves()[0])
    return game


def follow_hints(rules: ColumnRules, deals: range) -> None:
    """A plan serves all the draws up to its card, so only the slowest of their hints is counted."""
    won, times, slowest, reasons = 0, [], 0.0, Counter[FactKind]()
    for deal in deals:
        game = Game(rules.id, deal)
        while True:
            start = process_time()
            move = hint(game).move
            slowest = max(slowest, (process_time() - start) * 1000)
            if move not in STOCK_MOVES:
                times.append(slowest)
                slowest = 0
            if not move:
                break
            if move not in STOCK_MOVES and has_a_choice(rules, game):
                choice = choose(rules, as_seen(game.view(), game.memory()), EFFORT)
                reasons.update([choice.fact.kind] if choice else [])
            game.play(move)
        won += game.is_won
    print(f"{rules.id}\n  won: {won} of {len(deals)}")
    report("hint", times)
    facts = reasons.total() - reasons[FactKind.ODDS] - reasons[FactKind.LEADS_TO_WIN]
    print(f"  with a fact: {facts / reasons.total():.1%} of {reasons.total()} real choices")
    for reason, times_given in reasons.most_common():
        print(f"    {reason.name.lower()}: {times_given / reasons.total():.1%}")


def has_a_choice(rules: ColumnRules, game: Game) -> bool:
    """Whether no card is safe, and more than one has a move that is not pointless."""
    position = game.position
    reached = rules.accepts(position, position.talon.within_reach(rules.draw))
    plays = [p for p in (*rules.plays(position), *reached) if not rules.is_pointless(position, p)]
    is_safe = any(rules.is_safe(position, play) for play in plays)
    return not is_safe and len({play.card for play in plays}) > 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each drawing rule")
    parser.add_argument("--follow", type=int, metavar="N", help="play Canfield and Klondike")
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal to follow")
    options = parser.parse_args()
    if options.follow:
        deals = range(options.first, options.first + options.follow)
        for column_rules in ANALYST.rule_sets:
            follow_hints(column_rules, deals)
        return
    size, chance = options.games, random.Random(1)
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


if __name__ == "__main__":
    main()
