"""Why a game was lost, in a word."""

from typing import Literal, TypeAlias, get_args

from osmosis.analysis.analyst import Cause, TurningPoint
from osmosis.analysis.review import Review
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import STOCK_MOVES, column_of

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
        return _mistake(game, point, review.cause) if point.blame == "mistake" else "bad-luck"
    if review.outcome == "unknown":
        return "undecided"
    return "unwinnable" if review.outcome == "never-winnable" else "gave-up"


def _mistake(game: Game, point: TurningPoint, cause: Cause | None) -> Mistake:
    """Named for what the review explains."""
    if point.move in STOCK_MOVES:
        return "passed-card"
    if cause and cause.is_hidden:
        return "hidden-card"
    if isinstance(game.rule_set, Osmosis):  # a card can only lose by its suit or by regrouping
        return "suit-pick" if point.suits else "hidden-card"
    return "home-too-soon" if column_of(point.move) is None else "column-move"
