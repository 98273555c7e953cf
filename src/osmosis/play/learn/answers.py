"""What a puzzle that is one choice of a card asks, and what it says of the card that is chosen."""

from copy import copy
from itertools import islice

from osmosis.analysis.analyst import Cause, Remark
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.osmosis.cause import cause
from osmosis.analysis.osmosis.knowledge import Knowledge
from osmosis.analysis.osmosis.rules_of_thumb import Table
from osmosis.analysis.osmosis.suits import signs_against
from osmosis.analysis.solver import solve
from osmosis.analysis.words import introduced, say
from osmosis.engine.cards import Card, suit_of
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.language import later, sentences, tr
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.play.learn.puzzles import PUZZLES, Puzzle

_QUESTIONS = {
    "suit": later("Which suit should take the next row?"),
    "early-pass": later("Which card should you take first?"),
}
# Translators: {ours} and {theirs} are from 0 to 100, so word them to need no plural.
_ODDS = later(
    "Of 100 ways for the unseen cards to lie, the {card} wins in {ours}."
    " The next best card wins in {theirs}."
)


def choice(name: str | None) -> Puzzle | None:
    """The puzzle of this name, if it is one choice of a card."""
    return puzzle if (puzzle := PUZZLES.get(name or "")) and puzzle.answer else None


def question(puzzle: Puzzle) -> str:
    if puzzle.odds:
        # Translators: It follows "Which suit…?" or "Which card…?", so say "one choice".
        only = tr("One is clearly best on the cards you can see.")
    else:
        # Translators: It follows "Which suit…?" or "Which card…?", so say "one choice".
        only = tr("Only one can win.")
    return sentences(tr(_QUESTIONS[puzzle.theme]), only)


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


def praise(puzzle: Puzzle) -> str:
    if puzzle.theme == "suit":
        return say("The suit that wins is {suit}.", suit=suit_of(str(puzzle.answer)))
    return say("Only the {card} wins.", card=puzzle.answer)


def why_right(puzzle: Puzzle, game: Game) -> tuple[Remark, ...]:
    """For each other card, what could be seen against it and why it loses. Then the odds."""
    remarks: tuple[Remark, ...] = ()
    for rival in (card for card in options(game) if card != puzzle.answer):
        why = why_wrong(puzzle, game, rival, _cause_of(game, rival))
        remarks += introduced(say("Here is why the {card} loses.", card=rival), why)
    if not puzzle.odds:
        return remarks
    odds = say(_ODDS, card=puzzle.answer, ours=puzzle.odds[0], theirs=puzzle.odds[1])
    return (*remarks, Remark(odds))


def _cause_of(game: Game, card: Card) -> Cause:
    """What a review gives as the cause of a game that is lost by this card."""
    start = _start(game)
    return cause(start.rules, start.options[card], card, EFFORT.positions)


def why_wrong(puzzle: Puzzle, game: Game, card: Card, found: Cause) -> tuple[Remark, ...]:
    """The cause and, if that rests on face-down cards, what warned against the card's suit."""
    start = _start(game)
    if puzzle.theme != "suit" or (start.rules.peek and found.deadlocks):
        return found.remarks
    known = Knowledge(start.position, tuple(sorted(start.face_down - game.seen)))
    signs = signs_against(start.rules, known, suit_of(card), suit_of(str(puzzle.answer)))
    return (*found.remarks, *islice(signs, 1))


def _start(game: Game) -> Table:
    assert isinstance(game.rule_set, Osmosis)
    return Table(game.rule_set, game.positions[0])
