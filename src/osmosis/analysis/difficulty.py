"""How hard a deal is, told without a word about its cards or the way to win it."""

from functools import lru_cache
from random import Random
from typing import Literal, TypeAlias

from osmosis.analysis.players import ways_on
from osmosis.engine.catalog import find_rules
from osmosis.engine.deals import shuffled
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]

_GAMES = 12
_EASY = 4  # wins
_OVERLOOKED = 0.25  # the chance that a play is passed over


@lru_cache(maxsize=64)
def difficulty(rules_id: str, deal: int) -> Difficulty:
    """By the games that a hasty player wins of it: a third, fewer or none. The games are seeded."""
    rules, chance = find_rules(rules_id), Random(deal)
    start = rules.deal(shuffled(deal))
    won = sum(_hasty_player_wins(rules, start, chance) for _ in range(_GAMES))
    return "easy" if won >= _EASY else "medium" if won else "hard"


def _hasty_player_wins(rules: Rules, position: Position, chance: Random) -> bool:
    """It makes the first play that it notices. If it overlooks them all, it makes the first."""
    met = {position}
    while not position.is_won:
        overlooked = []
        for after in ways_on(rules, position, met):
            if chance.random() >= _OVERLOOKED:
                break
            overlooked.append(after)
        else:
            if not overlooked:
                return False
            after = overlooked[0]
        met.add(position := after)
    return True
