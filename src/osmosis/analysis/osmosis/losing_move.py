"""Whether the move that lost a game was a mistake or bad luck."""

from osmosis.analysis.analyst import Blame, Verdict
from osmosis.analysis.effort import Effort
from osmosis.analysis.lines import following, to_a_decision
from osmosis.analysis.osmosis.choices import choose
from osmosis.analysis.osmosis.coach import advise
from osmosis.analysis.osmosis.evaluator import evaluator_for
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.analysis.osmosis.solver import verdict
from osmosis.analysis.words import the, turning
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.position import Position

# The coach clearly prefers its move if the one played keeps at most this share as many layouts
# winnable. A smaller gap may come from the guesses alone.
_CLEARLY_WORSE = 0.85


def judge(rules: Osmosis, game: Game, move: Move, effort: Effort) -> tuple[Blame, str]:
    """`game` stands just before the move. Hints are played in it."""
    known = knowledge_of(game.view(), game.memory())
    if rules.choices_can_wait and known.has_unseen_stock:  # only a pick can lose these games
        return "mistake", "you picked a suit before the free look through the stock"
    advised = to_a_decision(rules, game.position, following(advise, game, effort))
    advice_wins = verdict(rules, game.position, effort.positions // 2) is Verdict.WINNABLE
    if not advice_wins and move in (advised[0], advised[-1]):
        return "bad luck", "a hint would have chosen as you did"
    if is_clearly_worse(rules, known, move, effort):
        return "mistake", "another move looked clearly better"
    return "bad luck", "your move looked about as good as any"


def is_clearly_worse(rules: Osmosis, known: Knowledge, move: Move, effort: Effort) -> bool:
    """Whether a move is clearly worse than the coach's, on what is known."""
    decision, evaluator = choose(rules, known, effort), evaluator_for(rules, known, effort)
    assert decision, "a game that can be won is not stuck"
    played = evaluator.winnable(rules.after(known.position, move))
    return played < _CLEARLY_WORSE * evaluator.winnable(decision.choice.after)


def describe(position: Position, move: Move) -> str:
    if move in STOCK_MOVES:
        return turning(move)
    suit = suit_picked(position, move)
    return f"starting {suit} with {the(move)}" if suit else f"playing {the(move)}"
