"""What a puzzle that is one choice of a card asks, and what it says of the card that is chosen."""

from osmosis.analysis.osmosis.rules_of_thumb import Table
from osmosis.engine.cards import Card
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import STOCK_MOVES
from osmosis.play.learn.explanations import Explanation, explain
from osmosis.play.learn.puzzles import Puzzle

_QUESTIONS = {
    "suit": "Which suit should take the next row?",
    "early-pass": "Which card should you take first?",
}


def question(puzzle: Puzzle) -> str:
    only = "One is clearly best on the cards you can see." if puzzle.odds else "Only one can win."
    return f"{_QUESTIONS[puzzle.theme]} {only}"


def options(game: Game) -> tuple[Card, ...]:
    return tuple(_start(game).options)


def chosen(game: Game) -> Card | None:
    """Drawing decides nothing, as each of these puzzles begins at the start of a pass."""
    return next((move for move in game.moves if move not in STOCK_MOVES), None)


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
    others = f"{theirs} at most" if theirs else "hardly any"
    return (
        f"Of 100 ways the hidden cards may lie, your card leaves a win in {ours}."
        f" Any other does in {others}."
    )


def _start(game: Game) -> Table:
    assert isinstance(game.rule_set, Osmosis)
    return Table(game.rule_set, game.positions[0])
