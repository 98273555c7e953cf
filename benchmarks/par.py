"""What the chart's two lines rest on, beside the odds: python -m benchmarks.par [RULES ...]"""

import argparse
from itertools import count, islice

from osmosis import Game, solve
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.players import coach_wins, first_legal_wins
from osmosis.engine.catalog import RULE_SETS, find_rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULE_SETS))
    parser.add_argument("--deals", type=int, default=500, help="winnable ones, for careless play")
    parser.add_argument("--easy", type=int, default=50, help="the most of those for the coach")
    asked = parser.parse_args()
    for rules in map(find_rules, asked.rules):
        listed = solver_for(rules).listed_deals
        solved = (deal for deal in count(1) if solve(Game(rules.id, deal)).verdict == "winnable")
        deals = islice(listed(rules) if listed else solved, asked.deals)
        easy = [deal for deal in deals if first_legal_wins(rules, Game(rules.id, deal).position)]
        coached = [coach_wins(Game(rules.id, deal)) for deal in easy[: asked.easy]]
        print(
            f"{rules.id}: careless play wins {len(easy)} of {asked.deals},"
            f" and the coach {sum(coached)} of {len(coached)} of those",
            flush=True,
        )


if __name__ == "__main__":
    main()
