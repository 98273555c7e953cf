"""Why a game was lost, in a word."""

from typing import Literal, TypeAlias, get_args

from osmosis.analysis.review import Review
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules

# Games store these ids, so they must never change.
Mistake: TypeAlias = Literal[
    "suit-pick",  # a suit was started that should have waited
    "hidden-card",  # a stock card was taken, and the regrouping put another out of reach
    "passed-card",  # a draw or a redeal gave up a card that was needed
    "home-too-soon",  # a card went to its foundation while the columns needed it
    "column-move",  # a card was put on the wrong column, or at the wrong time
]
Loss: TypeAlias = Literal["unwinnable", "bad-luck", "gave-up", "undecided", Mistake]
LOSSES: tuple[Loss, ...] = get_args(Loss)


def loss_of(game: Game, review: Review) -> Loss:
    """What the review of a game comes to. One that could still be won was given up."""
    if point := review.turning_point:
        position = game.positions[point.number - 1]
        is_mistake = point.blame == "mistake"
        return _mistake(game.rule_set, position, point.move) if is_mistake else "bad-luck"
    if review.outcome == "unknown":
        return "undecided"
    return "unwinnable" if review.outcome == "never-winnable" else "gave-up"


def _mistake(rules: Rules, position: Position, move: Move) -> Mistake:
    if move in STOCK_MOVES:
        return "passed-card"
    if isinstance(rules, Osmosis):
        return "suit-pick" if suit_picked(position, move) else "hidden-card"
    play = next(play for play in rules.plays(position) if play.move == move)
    if play.source == "waste" and rules.draw > 1:
        return "hidden-card"
    return "home-too-soon" if play.goes_home else "column-move"
