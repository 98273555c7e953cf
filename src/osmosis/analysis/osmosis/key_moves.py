"""The real decisions of a game that was won, and how each was made."""

from collections.abc import Iterator
from itertools import islice

from osmosis.analysis.analyst import KeyMove, Verdict
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.knowledge import knowledge_of
from osmosis.analysis.osmosis.losing_move import is_clearly_worse
from osmosis.analysis.osmosis.solver import verdict
from osmosis.analysis.words import say
from osmosis.engine.cards import suit_of
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.language import later, sentences, tr
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.position import Position

_MOST = 10  # each costs about as much as a hint
_SHARE_OF_EFFORT = 100  # for each search of what another move would have come to

_INSTEAD = {  # of one other suit, and of two
    Verdict.UNWINNABLE: (
        later("Starting {suit} then would have lost."),
        # Translators: {other} is a suit too. "Then" is at that move.
        later("Starting {suit} or {other} then would have lost."),
    ),
    Verdict.WINNABLE: (
        later("Starting {suit} could have won too."),
        later("Starting {suit} or {other} could have won too."),
    ),
}


def key_moves(rules: Osmosis, game: Game, effort: Effort) -> tuple[KeyMove, ...]:
    """Each pick of a suit, and each choice between taking and leaving a card where one loses."""
    return tuple(islice(_key_moves(rules, game, effort), _MOST))


def _key_moves(rules: Osmosis, game: Game, effort: Effort) -> Iterator[KeyMove]:
    replay, told = game.afresh(), set()
    for number, move in enumerate(game.moves, 1):
        position = replay.position
        # A card may be left on pass after pass, and is told of once.
        choice = (move, position.talon.waste[-1:])
        what = _at_stake(rules, position, move, effort.positions // _SHARE_OF_EFFORT)
        if what and choice not in told:
            told.add(choice)
            known = knowledge_of(replay.view(), replay.memory())
            # Translators: "That" is a move.
            how = tr("On the cards you had seen, that was sound.")
            if is_clearly_worse(rules, known, move, effort):
                how = tr("That was lucky. On the cards you had seen, another move looked better.")
            yield KeyMove(number, move, sentences(what, how))
        replay.play(move)


def _at_stake(rules: Osmosis, position: Position, move: Move, budget: int) -> str | None:
    def loses(after: Position) -> bool:
        return verdict(rules, after, budget) is Verdict.UNWINNABLE

    if move not in STOCK_MOVES and suit_picked(position, move):
        others = {
            s: verdict(rules, at, budget) for s, at in _other_suits(rules, position, move).items()
        }
        for outcome, messages in _INSTEAD.items():
            if suits := [suit for suit in others if others[suit] is outcome]:
                instead = say(messages[len(suits) - 1], suit=suits[0], other=suits[-1])
                return sentences(say("You started {suit}.", suit=suit_of(move)), instead)
    on_top = next((play for play in rules.plays(position) if play.source == "waste"), None)
    if not on_top or rules.draw == 1 or not (turn := position.talon.move):
        return None
    if move == turn and loses(rules.after(position, on_top.move)):
        return say("You left the {card}. Taking it would have lost.", card=on_top.card)
    if move == on_top.move and loses(rules.after(position, turn)):
        return say("You took the {card}. Drawing instead would have lost.", card=move)
    return None


def _other_suits(rules: Osmosis, position: Position, card: Move) -> dict[str, Position]:
    """The position after starting each, by suit. Under a limit on passes, drawing on to one
    could lose by skipping other cards, so only those on show count."""
    found: dict[str, Position] = {}
    for ahead in [position] if rules.passes else rules.drawing_on(position):
        for play in rules.plays(ahead):
            if play.card != card and suit_picked(position, play.card):
                found.setdefault(suit_of(play.card), rules.after(ahead, play.move))
    return found
