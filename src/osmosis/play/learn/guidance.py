"""What an exercise says, its wrong moves, and when it finishes itself."""

from dataclasses import dataclass
from itertools import chain

from osmosis.analysis import coach
from osmosis.analysis.analyst import Cause, Hint, Remark
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.effort import EFFORT, Effort
from osmosis.analysis.lines import is_decision
from osmosis.analysis.osmosis.onward import next_positions
from osmosis.analysis.solver import solve
from osmosis.analysis.timeline import timeline
from osmosis.analysis.words import getting
from osmosis.engine import shortcuts
from osmosis.engine.cards import Card, Cards
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, fits, suit_picked
from osmosis.engine.language import tr
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from osmosis.play.document import GameDocument
from osmosis.play.learn import answers
from osmosis.play.learn.catalog import EXERCISES, FOLLOWING
from osmosis.play.learn.exercise import Stage
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import Puzzle

_FINISH_BUDGET = 20_000  # positions
_MOST_ENDINGS = 200  # positions


@dataclass(frozen=True)
class Briefing:
    name: str
    title: str
    text: str
    cards: Cards
    shows_stock: bool
    next: str | None
    solved: bool  # as the table stands


@dataclass(frozen=True)
class Check:
    lost_after: int | None = None  # so many moves were still right; None if all of them are
    move: Move | None = None  # the one after those
    text: str = ""
    cause: Cause | None = None
    remarks: tuple[Remark, ...] = ()  # why that move loses, or why a puzzle's answer is right


def briefing(name: str, game: Game) -> Briefing:
    exercise, stage = EXERCISES.get(name), _stage(name, game)
    text, cards = (stage.text, stage.marks) if stage else (_task(name, game), ())
    if game.is_won:
        text = exercise.moral if exercise else ""
    is_solved = game.is_won
    if puzzle := answers.choice(name):
        text, cards = _about_the_choice(puzzle, game)
        is_solved = answers.chosen(game) == puzzle.answer
    title = exercise.title if exercise else tr("Your own puzzle")
    shows_stock = name != LESSONS[0].name  # which teaches the player to look there
    return Briefing(name, title, text, cards, shows_stock, FOLLOWING.get(name), is_solved)


def hint(name: str | None, game: Game, effort: Effort = EFFORT) -> Hint:
    """The card that a lesson asks for, or a puzzle's answer. Otherwise it is the coach's hint."""
    if not (name and (card := _card_wanted(name, game))):
        return coach.hint(game, effort)
    move = card if card in game.legal_moves() else str(game.position.talon.move)
    return Hint(move, getting(card, move), (card,))


def finish(name: str | None, game: Game) -> list[Move]:
    """The moves that a game may make by itself. A lesson makes them once its stages are done, and a
    puzzle once no decision is left."""
    if not name:
        return shortcuts.finish(game)
    # After a choice the table stays as it is, so that the explanation can be checked on it.
    if answers.choice(name) or not game.moves or game.moves[-1] in STOCK_MOVES:
        return []
    if _stages(name):
        return [] if _stages_left(name, game) else list(solve(game, _FINISH_BUDGET).moves)
    rules, position = game.rule_set, game.position
    if rules.draw == 1:
        return shortcuts.finish(game)
    line = shortcuts.greedy_win(rules, position)
    return line if line and _cannot_be_lost(rules, position) else []


def check(doc: GameDocument, effort: Effort = EFFORT) -> Check:
    if not doc.exercise:
        raise BadInput("Only the moves of a lesson or a puzzle are checked")
    game = doc.game()
    puzzle, card = answers.choice(doc.exercise), answers.chosen(game)
    if puzzle and card == puzzle.answer:
        return Check(remarks=answers.why_right(puzzle, game))
    rules, positions, solver = game.rule_set, game.positions, solver_for(game.rule_set)
    winnable = timeline(rules, positions, effort.positions // 2)
    if False not in winnable[1:]:
        return Check()
    right = max(winnable.count(True) - 1, 0)  # the start is known to be winnable
    if winnable[right + 1] is None:
        text = tr("The search could not tell which move it was.")
        return Check(right, text=text, remarks=(Remark(text),))
    move = game.moves[right]
    cause = solver.cause(rules, positions[right], move, effort.positions)
    assert cause, "a lost position of Osmosis always has one"
    remarks = answers.why_wrong(puzzle, game, move, cause) if puzzle else cause.remarks
    return Check(right, move, cause.text, cause, remarks)


def _cannot_be_lost(rules: Rules, start: Position) -> bool:
    """Whether a player wins whichever cards they take or draw past. False while that is too much to
    try, as the player can as well play on."""
    assert isinstance(rules, Osmosis)
    waiting, met = [start], {start}
    while waiting and len(met) < _MOST_ENDINGS:
        position = waiting.pop()
        left = (*position.talon.rewound.stock, *chain(*position.reserves))
        if all(fits(position, card) and not suit_picked(position, card) for card in left):
            continue
        if not (onward := next_positions(rules, position)):
            return False
        new = {*onward, position.with_talon(position.talon.rewound)} - met
        met |= new
        waiting += new
    return not waiting


def _about_the_choice(puzzle: Puzzle, game: Game) -> tuple[str, Cards]:
    if not (card := answers.chosen(game)):
        return answers.question(puzzle), answers.options(game)
    return (answers.praise(puzzle), (card,)) if card == puzzle.answer else ("", ())


def _card_wanted(name: str, game: Game) -> Card | None:
    if puzzle := answers.choice(name):
        return None if answers.chosen(game) else puzzle.answer
    return stage.card if (stage := _stage(name, game)) else None


def _stages(name: str) -> tuple[Stage, ...]:
    """Only a lesson has any."""
    return EXERCISES[name].stages if name in EXERCISES else ()


def _stages_left(name: str, game: Game) -> list[Stage]:
    home = {card for row in game.position.foundations for card in row}
    return [stage for stage in _stages(name) if stage.card not in home]


def _stage(name: str, game: Game) -> Stage | None:
    """The next stage of a lesson, if its words fit the table.

    They do while its card can be played, and only safe cards were played that no stage asked for.
    """
    if not (left := _stages_left(name, game)):
        return None
    stages = _stages(name)
    asked_for = {stage.card for stage in stages[: stages.index(left[0])]}
    can_be_played = left[0].card in _playable(game.rule_set, game.position)
    return left[0] if can_be_played and _decisions(game) <= asked_for else None


def _task(name: str, game: Game) -> str:
    if _stages_left(name, game):
        return tr("You have left the lesson's path. Undo to go back to it, or play on to the end.")
    rules, start = game.rule_set, game.positions[0]
    if game.position.cards_home > start.cards_home:
        return tr("Play on, and bring every card home.")
    if name not in EXERCISES:
        return tr("You lost this game from here. Every card is now shown. Find the way to win.")
    if _playable(rules, game.position)[:1] == _playable(rules, start)[:1]:
        return tr("The first card that fits loses. Find the way to win.")
    return tr("Find the way to win.")


def _playable(rules: Rules, position: Position) -> list[Card]:
    """The cards that can be played now or after drawing alone, nearest first."""
    return [play.card for ahead in rules.drawing_on(position) for play in rules.plays(ahead)]


def _decisions(game: Game) -> set[Move]:
    steps = zip(game.positions, game.moves, strict=False)
    return {move for position, move in steps if is_decision(game.rule_set, position, move)}
