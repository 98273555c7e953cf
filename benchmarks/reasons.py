"""How many hints of Osmosis carry a fact, and how many lost games get a cause in their review."""

import argparse
from collections import Counter
from collections.abc import Iterator
from copy import copy
from functools import partial
from itertools import count, islice

from osmosis import Game, Verdict, hint, solve
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.osmosis.choices import choose, rivals_of
from osmosis.analysis.osmosis.facts import fact_for
from osmosis.analysis.osmosis.knowledge import knowledge_of
from osmosis.analysis.review import review
from osmosis.engine.games.osmosis import VARIANTS, Osmosis


def facts_given(rules: Osmosis, game: Game) -> Iterator[bool]:
    """For each hint that is a real choice, as hints are followed to the end."""
    while move := hint(game).move:
        known = knowledge_of(game.view(), game.memory())
        decision = choose(rules, known, EFFORT)
        if decision and rivals_of(known, decision):
            yield bool(fact_for(rules, known, decision, EFFORT))
        game.play(move)


def causes_given(game: Game) -> Iterator[bool]:
    """If playing the first legal card loses, whether the cause points to cards."""
    while not (game.is_won or game.is_seen_stuck):
        game.play(game.legal_moves()[0])
    if not game.is_won:
        cause = review(game).cause
        yield bool(cause and (cause.cards or cause.deadlocks))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="winnable ones, for each rule set")
    parser.add_argument("rules", nargs="*", help="all of Osmosis and Peek by default")
    options = parser.parse_args()
    size = options.games
    for rules in (each for each in VARIANTS if each.id in options.rules or not options.rules):
        dealt = map(partial(Game, rules.id), count(100_001))
        games = list(islice((g for g in dealt if solve(g).verdict is Verdict.WINNABLE), size))
        facts = Counter(given for game in games for given in facts_given(rules, copy(game)))
        causes = Counter(given for game in games for given in causes_given(game))
        print(
            f"{rules.id}: a fact in {facts[True] / facts.total():.1%} of {facts.total():,} choices,"
            f" a cause in {causes[True]} of {causes.total()} lost games",
            flush=True,
        )


if __name__ == "__main__":
    main()
