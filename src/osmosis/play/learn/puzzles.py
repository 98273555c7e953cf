"""The puzzles. An endgame is played to its end, and any other is one choice of a card.

The cards of such a puzzle lie so that its answer wins and every other card loses. So bad luck has
no part in it.
"""

import datetime
from dataclasses import dataclass
from typing import Literal, TypeAlias, cast

from osmosis.engine.cards import Card
from osmosis.engine.language import later, tr
from osmosis.play.learn.exercise import Exercise
from osmosis.play.learn.puzzle_list import PUZZLE_LIST

Theme: TypeAlias = Literal["suit", "early-pass", "endgame"]

THEMES: dict[Theme, str] = {
    # Translators: A kind of puzzle.
    "suit": later("Which suit?"),
    # Translators: A kind of puzzle, about the first passes through the stock.
    "early-pass": later("Early passes"),
    # Translators: A kind of puzzle, about the last cards of a game.
    "endgame": later("Endgames"),
}

# The days go round the first so many puzzles. Changing either number would change past days.
_DAYS_IN_A_ROUND = 540
_STRIDE = 209  # shares no factor with that, so no puzzle comes twice in a round


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    theme: Theme
    rating: int
    answer: Card | None  # an endgame has none
    # With cards face down: the percentage of their layouts that the answer leaves winnable, and the
    # most that another card does.
    odds: tuple[int, ...]

    @property
    def title(self) -> str:
        return tr(self.title_message, number=self.name.removeprefix("puzzle-"))


def _read(row: str) -> Puzzle:
    number, theme, rules, rating, deal, played, *rest = row.split()
    return Puzzle(
        f"puzzle-{number}",
        later("Puzzle {number}"),
        rules,
        int(deal),
        played,
        theme=cast(Theme, theme),
        rating=int(rating),
        answer=rest[0] if rest else None,
        odds=tuple(map(int, rest[1:])),
    )


PUZZLES = {puzzle.name: puzzle for puzzle in map(_read, PUZZLE_LIST.strip().splitlines())}


def puzzle_of_the_day(date: datetime.date) -> Puzzle:
    return PUZZLES[f"puzzle-{1 + date.toordinal() * _STRIDE % _DAYS_IN_A_ROUND}"]
