"""Klondike's scores. They are worked out from the moves, so an undo takes its points back."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from osmosis.engine.cards import Card
from osmosis.engine.moves import REDEAL, Move, card_of
from osmosis.engine.position import Position

Scoring: TypeAlias = Literal["standard", "vegas"]


class TimePenalty(NamedTuple):
    points: int
    seconds: int


TIME_PENALTY = TimePenalty(points=2, seconds=10)


def redeal_cost(draw: int, redeals: int) -> int:
    """In standard scoring, after so many earlier redeals."""
    free, cost = (0, 100) if draw == 1 else (3, 20)
    return cost if redeals >= free else 0


def standard_score(positions: Sequence[Position], moves: Sequence[Move], draw: int) -> int:
    """`positions` holds the one before any move, and the one after each."""
    score = redeals = 0
    # A card that returns home earns no more than taking it back cost. Otherwise moving it to and
    # fro would pay when the score is 0 and cannot fall.
    paid: dict[Card, int] = {}
    for move, before, after in zip(moves, positions, positions[1:], strict=False):
        card = card_of(move)
        if move == REDEAL:
            score -= min(score, redeal_cost(draw, redeals))
            redeals += 1
        elif after.cards_home > before.cards_home:
            score += min(10, paid.get(card, 10))
        elif after.cards_home < before.cards_home:
            paid[card] = min(score, 15)
            score -= paid[card]
        elif card in before.talon.waste:
            score += 5
        if after.face_down != before.face_down:
            score += 5
    return score


def vegas_balance(cards_home: int) -> int:
    """The deal costs 52, and each card at home pays 5."""
    return 5 * cards_home - 52


def timed_score(score: int, seconds: int, is_won: bool) -> int:
    """A standard score, less the time penalty, with a bonus for a win of over 30 seconds."""
    bonus = 700_000 // seconds if is_won and seconds > 30 else 0
    return max(score - TIME_PENALTY.points * (seconds // TIME_PENALTY.seconds), 0) + bonus
