"""Why a game was lost, in a word."""

from typing import Literal, TypeAlias

from osmosis.analysis.analysts import solver_for
from osmosis.analysis.effort import Effort
from osmosis.analysis.review import blame_for
from osmosis.analysis.timeline import timeline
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


def loss_of(game: Game, effort: Effort) -> Loss:
    """As a review of the same moves finds. One that could still be won was given up."""
    rules, positions = game.rule_set, game.positions
    winnable = timeline(rules, positions, solver_for(rules).budget(effort) // 2)
    if winnable[-1]:
        return "gave-up"
    if winnable[0] is False:
        return "unwinnable"
    if None in winnable:
        return "undecided"
    before = winnable.index(False) - 1
    if blame_for(game, before, effort)[0] == "bad luck":
        return "bad-luck"
    return _mistake(rules, positions[before], game.moves[before])


def _mistake(rules: Rules, position: Position, move: Move) -> Mistake:
    if move in STOCK_MOVES:
        return "passed-card"
    if isinstance(rules, Osmosis):
        return "suit-pick" if suit_picked(position, move) else "hidden-card"
    play = next(play for play in rules.plays(position) if play.move == move)
    if play.source == "waste" and rules.draw > 1:
        return "hidden-card"
    return "home-too-soon" if play.goes_home else "column-move"
