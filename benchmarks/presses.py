"""How many presses a win of Osmosis takes in draw one: python -m benchmarks.presses"""

from collections import Counter
from statistics import median

from osmosis import Game
from tests.presses import press_to_the_end

DEALS = range(1, 1001)


def main() -> None:
    games = [Game("osmosis", deal) for deal in DEALS]
    presses = [(press_to_the_end(game), game) for game in games]
    wins = [(count, len(game.moves)) for count, game in presses if game.is_won]
    print(
        f"{len(wins)} of {len(games)} deals won, in a median of {median(m for _, m in wins)} moves"
    )
    for count, times in sorted(Counter(count for count, _ in wins).items()):
        print(f"{count} presses: {times}")


if __name__ == "__main__":
    main()
