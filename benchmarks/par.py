"""What the chart's two lines rest on, beside the odds: python -m benchmarks.par [RULES ...]"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

from osmosis import Game, solve
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.levels import ready_deals
from osmosis.analysis.players import coach_wins, first_legal_wins
from osmosis.engine.catalog import RULE_SETS, find_rules
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.rules import Rules
from tools.fair_deals import FIRST_NUMBERS


def winnable(rules: Rules) -> Iterator[Game]:
    """Fair or not."""
    if isinstance(rules, Osmosis):
        games = (Game(rules.id, deal) for deal in count(FIRST_NUMBERS[rules]))
        return (game for game in games if solve(game).verdict == "winnable")
    listed = solver_for(rules).listed_deals
    assert listed
    return (Game(rules.id, deal) for deal in listed(rules))


def is_easy(game: Game) -> bool:
    return first_legal_wins(game.rule_set, game.position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULE_SETS))
    parser.add_argument("--deals", type=int, default=500, help="winnable ones, for careless play")
    parser.add_argument("--games", type=int, default=50, help="of each level, for the coach")
    asked = parser.parse_args()
    for rules in map(find_rules, asked.rules):
        won = sum(map(is_easy, islice(winnable(rules), asked.deals)))
        print(f"{rules.id}: careless play wins {won} of {asked.deals} winnable deals")
        if fair := ready_deals(rules.id, "winnable"):
            won = sum(is_easy(Game(rules.id, deal)) for deal in fair)
            print(f"  and {won} of the {len(fair)} fair ones that are listed")
        for level in ("easy", "tricky"):
            games = (game for game in winnable(rules) if is_easy(game) == (level == "easy"))
            won = sum(map(coach_wins, islice(games, asked.games)))
            print(f"  the coach wins {won} of {asked.games} {level} deals", flush=True)


if __name__ == "__main__":
    main()
