"""How often a simple player wins the easy and the tricky deals of Klondike and Canfield.

The levels are defined by the first legal card, so the simple player here picks its card at random.
"""

import argparse
from itertools import islice
from random import Random

from osmosis import Game
from osmosis.analysis.columns.analyst import ANALYST
from osmosis.analysis.columns.winnable import winnable_deals
from osmosis.analysis.players import first_legal_wins
from osmosis.engine.catalog import find_rules


def random_wins(game: Game) -> bool:
    """It draws only when no card has a useful move, and gives up after 300 cards."""
    rules, position, chance = game.rule_set, game.position, Random(game.deal)
    met = {position}
    for _ in range(300):
        for ahead in rules.drawing_on(position):
            plays = (p for p in rules.plays(ahead) if not rules.is_pointless(ahead, p))
            afters = (rules.after(ahead, play.move) for play in plays if not play.takes_back)
            if choices := [after for after in afters if after not in met]:
                met.add(position := chance.choice(choices))
                break
        else:
            break
    return position.is_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each rule set and level")
    parser.add_argument("rules", nargs="*", default=[rules.id for rules in ANALYST.rule_sets])
    asked = parser.parse_args()
    size = asked.games
    for rules in map(find_rules, asked.rules):
        for level in ("easy", "tricky"):
            sifted = (
                (count, deal)
                for count, deal in enumerate(winnable_deals(rules), 1)
                if first_legal_wins(rules, Game(rules.id, deal).position) == (level == "easy")
            )
            counts, deals = zip(*islice(sifted, size), strict=True)
            won = sum(random_wins(Game(rules.id, deal)) for deal in deals)
            print(
                f"{rules.id}, {level} ({size / counts[-1]:.0%} of the list):"
                f" of {size}, a random card wins {won}",
                flush=True,
            )


if __name__ == "__main__":
    main()
