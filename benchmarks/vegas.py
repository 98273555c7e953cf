"""How many cards the coach of Vegas brings home, beside playing the first legal card."""

import argparse
from math import sqrt
from statistics import fmean, stdev

from osmosis import Game, hint
from osmosis.analysis.players import first_legal_end
from osmosis.engine.games.klondike import VARIANTS


def coached(game: Game) -> int:
    while move := hint(game).move:
        game.play(move)
    return game.position.cards_home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each rule set")
    deals = range(2_000_001, 2_000_001 + parser.parse_args().games)
    for rules in (rules for rules in VARIANTS if rules.scoring == "vegas"):
        games = [Game(rules.id, deal) for deal in deals]
        plain = [first_legal_end(rules, game.position).cards_home for game in games]
        coach = list(map(coached, games))
        for player, homes in (("first-legal", plain), ("coach", coach)):
            print(f"{rules.id}, {player}: {fmean(homes):.2f} cards home, {homes.count(52)} won")
        gains = [ours - theirs for ours, theirs in zip(coach, plain, strict=True)]
        error = 1.96 * stdev(gains) / sqrt(len(gains))
        print(f"{rules.id}: the coach gains {fmean(gains):.2f} ± {error:.2f} (95%)", flush=True)


if __name__ == "__main__":
    main()
