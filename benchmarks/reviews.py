"""How many reviews are still undecided after each step."""

import argparse
from time import process_time

from osmosis import Game
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.effort import REVIEW_STEPS
from osmosis.analysis.review import review
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.moves import Move
from osmosis.engine.position import Position


def played_out(game: Game) -> Game:
    """By the first legal card that leads somewhere new, which loses most games."""
    met = {game.position}
    while moves := next_card(game, met):
        for move in moves:
            game.play(move)
        met.add(game.position)
    return game


def next_card(game: Game, met: set[Position]) -> list[Move]:
    rules, draws = game.rule_set, list[Move]()
    for ahead in rules.drawing_on(game.position):
        for play in rules.plays(ahead):
            is_idle = play.takes_back or rules.is_pointless(ahead, play)
            if not is_idle and rules.after(ahead, play.move) not in met:
                return [*draws, play.move]
        draws.append(str(ahead.talon.move))
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULE_SETS))
    parser.add_argument("--games", type=int, default=200, help="for each rule set")
    parser.add_argument("--listed", action="store_true", help="use the shipped winnable deals")
    options = parser.parse_args()
    for rules_id in options.rules:
        rules = RULE_SETS[rules_id]
        listed = options.listed and solver_for(rules).listed_deals
        deals = listed(rules)[: options.games] if listed else range(1, options.games + 1)
        games = [played_out(Game(rules_id, deal)) for deal in deals]
        for effort in REVIEW_STEPS:
            start, asked = process_time(), len(games)
            games = [game for game in games if review(game, effort).outcome == "unknown"]
            print(
                f"{rules_id}, {effort.positions:,} positions: {len(games)} of {len(deals)}"
                f" undecided, {(process_time() - start) / asked:.2f} s a review",
                flush=True,
            )
            if not games:
                break


if __name__ == "__main__":
    main()
