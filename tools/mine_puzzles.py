"""Mine the puzzles, and print play/learn/puzzle_list.py. It takes a few minutes.

Links and progress name a puzzle by its number, so a released one must never change. To add more,
append a batch with a new seed.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from osmosis import Game
from osmosis.play.learn.exercise import Exercise
from osmosis.play.learn.puzzles import Theme
from tools.puzzles import decisions, endgames
from tools.puzzles.ratings import rating_of
from tools.rules_of_thumb import RULES


class Batch(NamedTuple):
    theme: Theme
    rules: str
    size: int
    seed: int = 1
    cards: int = 2  # the fewest to choose among


BATCHES = (
    Batch("endgame", "peek-3", 300),
    Batch("suit", "peek", 15),
    Batch("suit", "osmosis", 20),
    Batch("suit", "osmosis", 15, seed=2, cards=3),
    Batch("suit", "peek-3", 20),
    Batch("suit", "osmosis-3", 35),
    Batch("suit", "osmosis-3", 15, seed=2, cards=3),
    Batch("early-pass", "peek-3", 35),
    Batch("early-pass", "peek-3", 25, seed=2, cards=3),
    Batch("early-pass", "osmosis-3", 57),
    Batch("early-pass", "osmosis-3", 3, seed=2, cards=3),
)

_HEAD = '''"""Made by tools/mine_puzzles.py.

A row is a number, a theme, the rules, a rating, a deal and the cards played. Any answer follows
and, if cards are hidden, its odds and those of its best rival.
"""

PUZZLE_LIST = """'''


def rows(batch: Batch) -> Iterator[str]:
    """Without their numbers."""
    rules = RULES[batch.rules]

    def row(deal: int, played: str, answer: str | None = None, odds: tuple[int, ...] = ()) -> str:
        opening = Exercise("", "", rules.id, deal, played).opening()
        rating = rating_of(rules, Game(rules.id, deal).begin_after(opening).position, answer)
        fields = batch.theme, rules.id, rating, deal, played, answer, *odds
        return " ".join(str(field) for field in fields if field is not None)

    if batch.theme == "endgame":
        each = batch.size // len(endgames.MOST_CARDS)
        return (row(*found) for found in endgames.mine(batch.seed, each))
    mined = decisions.mine(batch.theme, rules, batch.seed, batch.cards)
    return (row(*found) for found in islice(mined, batch.size))


def main() -> None:
    print(_HEAD)
    numbers = count(1)
    for batch in BATCHES:
        for row in rows(batch):
            print(next(numbers), row, flush=True)
    print('"""')


if __name__ == "__main__":
    main()
