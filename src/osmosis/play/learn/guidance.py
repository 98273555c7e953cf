"""What an exercise says, its wrong moves, and when it finishes itself."""

from dataclasses import dataclass
from functools import partial

from osmosis.analysis.analyst import Cause
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.effort import Effort
from osmosis.analysis.lines import is_decision
from osmosis.analysis.review import timeline
from osmosis.engine import shortcuts
from osmosis.engine.cards import Cards
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.play.document import GameDocument
from osmosis.play.learn.catalog import EXERCISES, FOLLOWING
from osmosis.play.learn.exercise import Stage


@dataclass(frozen=True)
class Briefing:
    name: str
    title: str
    text: str
    cards: Cards
    shows_stock: bool
    next: str | None


@dataclass(frozen=True)
class Check:
    lost_after: int | None = None  # so many moves were still right; None if all of them are
    move: Move | None = None  # the one after those
    text: str = ""
    cause: Cause | None = None


def briefing(name: str, game: Game) -> Briefing:
    exercise = EXERCISES.get(name)
    stage = _stage(name, game) or Stage(_task(name, game))
    if game.is_won:
        stage = Stage(exercise.moral if exercise else "")
    title = exercise.title if exercise else "Your own puzzle"
    shows_stock = game.rule_set.draw > 1 or not _stages(name)
    return Briefing(name, title, stage.text, stage.marks, shows_stock, FOLLOWING.get(name))


def finish(name: str | None, game: Game) -> list[Move]:
    """The moves that a game may make by itself. An exercise does so as soon as its point is made,
    and playing each card as it comes would win."""
    if not name:
        return shortcuts.finish(game)
    is_made = not _stage(name, game) if _stages(name) else _has_decided(game)
    if not is_made or game.moves[-1] in STOCK_MOVES:
        return []
    return shortcuts.greedy_win(game.rule_set, game.position)


def check(doc: GameDocument, effort: Effort) -> Check:
    if not doc.exercise:
        raise BadInput("Only the moves of a lesson or a puzzle are checked")
    game = doc.game()
    rules, positions, solver = game.rule_set, game.positions, solver_for(game.rule_set)
    winnable = timeline(rules, positions, effort.positions // 2)
    if False not in winnable[1:]:
        return Check()
    right = max(winnable.count(True) - 1, 0)  # the start is known to be winnable
    if winnable[right + 1] is None:
        return Check(right, text="The solver could not tell in time which move it was.")
    cause = solver.cause(rules, positions[right], game.moves[right], effort.positions)
    doing = solver.describe(positions[right], [game.moves[right]])
    text = f"After {doing}, each card can still be reached, but no order reaches them all."
    return Check(right, game.moves[right], cause.text if cause else text, cause)


def _stages(name: str) -> tuple[Stage, ...]:
    """Only a lesson has any."""
    return EXERCISES[name].stages if name in EXERCISES else ()


def _stage(name: str, game: Game) -> Stage | None:
    home = {card for row in game.position.foundations for card in row}
    return next((stage for stage in _stages(name) if stage.until not in home), None)


def _task(name: str, game: Game) -> str:
    if game.position.cards_home > game.positions[0].cards_home:
        return "Play on, and bring every card home."
    if name in EXERCISES:
        return "The first card that fits loses. Find the way to win."
    return "You lost this game from here. With every card shown, find the way to win."


def _has_decided(game: Game) -> bool:
    return any(map(partial(is_decision, game.rule_set), game.positions, game.moves))
