"""What a puzzle that is one choice of a card asks, and what it says of the card that is chosen."""

from copy import copy

from osmosis.analysis.osmosis.rules_of_thumb import Table
from osmosis.analysis.solver import solve
from osmosis.engine.cards import Card
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.play.learn.explanations import Explanation, explain
from osmosis.play.learn.puzzles import PUZZLES, Puzzle

_QUESTIONS = {
    "suit": "Which suit should take the next row?",
    "early-pass": "Which card should you take first?",
}


def choice(name: str | None) -> Puzzle | None:
    """The puzzle of this name, if it is one choice of a card."""
    return puzzle if (puzzle := PUZZLES.get(name or "")) and puzzle.answer else None


def question(puzzle: Puzzle) -> str:
    only = "One is clearly best on the cards you can see." if puzzle.odds else "Only one can win."
    return f"{_QUESTIONS[puzzle.theme]} {only}"


def options(game: Game) -> tuple[Card, ...]:
    return tuple(_start(game).options)


def chosen(game: Game) -> Card | None:
    """Drawing decides nothing, as each of these puzzles begins at the start of a pass."""
    return next((move for move in game.moves if move not in STOCK_MOVES), None)


def win_after_the_answer(name: str | None, game: Game) -> tuple[Move, ...]:
    """If the puzzle of this name has been answered rightly, a whole winning line of it."""
    if not ((puzzle := choice(name)) and chosen(game) == puzzle.answer):
        return ()
    (answered := copy(game)).go_to(game.moves.index(str(puzzle.answer)) + 1)
    return answered.moves + solve(answered).moves


def reason(puzzle: Puzzle, game: Game, rival: Card | None = None) -> Explanation:
    """Why the answer is better than this card or, given none, than the nearest other."""
    rival = rival or next(card for card in options(game) if card != puzzle.answer)
    found = explain(_start(game), str(puzzle.answer), rival)
    assert found, "a puzzle is mined only if each other card is explained"
    return found


def margin(puzzle: Puzzle) -> str:
    if not puzzle.odds:
        return ""
    ours, theirs = puzzle.odds
    return f"Your card keeps a win possible {ours} times in 100, and the next best {theirs}."


def _start(game: Game) -> Table:
    assert isinstance(game.rule_set, Osmosis)
    return Table(game.rule_set, game.positions[0])
