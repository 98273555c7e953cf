"""Looking back over a game, for the move that lost it."""

from copy import copy
from dataclasses import dataclass
from functools import reduce
from itertools import takewhile
from typing import Literal, TypeAlias

from osmosis.analysis.analyst import (
    Cause,
    Judgement,
    KeyMove,
    Remark,
    SuitOdds,
    TurningPoint,
    Verdict,
)
from osmosis.analysis.analysts import analyst_for, solver_for
from osmosis.analysis.effort import EFFORT, Effort
from osmosis.analysis.lines import following, to_a_decision
from osmosis.analysis.timeline import Timeline, timeline
from osmosis.analysis.words import introduced, say, text_of
from osmosis.engine.game import Game, require_game
from osmosis.engine.language import later, sentences, tr, trn
from osmosis.engine.moves import DRAW, REDEAL, STOCK_MOVES, Move, card_of
from osmosis.engine.position import Position

ReviewOutcome: TypeAlias = Literal["won", "never-winnable", "lost", "alive", "unknown"]

_LOST_BY = {
    # Translators: The game was lost. Drawing is turning cards from the stock.
    "draw": later("Lost at move {number}, by drawing."),
    "redeal": later("Lost at move {number}, by turning the waste over."),
    "play": later("Lost at move {number}, by playing the {card}."),
    # Translators: To start a suit is to begin its foundation row.
    "start": later("Lost at move {number}, by starting {suit} with the {card}."),
    # Translators: "Home" is to its foundation.
    "home": later("Lost at move {number}, by playing the {card} home."),
    "onto": later("Lost at move {number}, by moving the {card} onto the {target}."),
    "back": later("Lost at move {number}, by moving the {card} back onto the {target}."),
    "space": later("Lost at move {number}, by moving the {card} to an empty column."),
}
_BLAME = {"mistake": later("That was a mistake."), "bad luck": later("That was bad luck.")}
# A winning line ends with a card, so these need no draw or redeal.
_KEPT_ALIVE_BY = {
    "play": later(later("You could have kept the game alive by playing the {card}.")),
    "start": later(later("You could have kept the game alive by starting {suit} with the {card}.")),
    "home": later(later("You could have kept the game alive by playing the {card} home.")),
    "onto": later(
        later("You could have kept the game alive by moving the {card} onto the {target}.")
    ),
    "back": later(
        later("You could have kept the game alive by moving the {card} back onto the {target}.")
    ),
    "space": later(
        later("You could have kept the game alive by moving the {card} to an empty column.")
    ),
}
_LEAVING = later("You could have kept the game alive by leaving the {card} until the next pass.")
_GETTING_THERE = {  # by whether the way has safe cards, and how far it turns the stock
    # Translators: To get to the move that the sentence before has named.
    (False, DRAW): later("To get there, keep drawing."),
    (False, REDEAL): later("To get there, go round the stock."),
    (True, None): later("To get there, play the safe cards."),
    (True, DRAW): later("To get there, play the safe cards and keep drawing."),
    (True, REDEAL): later("To get there, play the safe cards and go round the stock."),
}


@dataclass(frozen=True, slots=True)
class Review:
    outcome: ReviewOutcome
    summary: str  # never names the better move, so that the player can try again
    winnable: tuple[bool | None, ...]  # before any move, and after each; None where undecided
    turning_point: TurningPoint | None = None
    cause: Cause | None = None  # of the loss
    key_moves: tuple[KeyMove, ...] = ()  # of a win
    answer: tuple[Remark, ...] = ()  # of a loss: what wins, why it lost, and what could be seen


def review(game: Game, effort: Effort = EFFORT) -> Review:
    """Judge the moves played so far."""
    require_game(game)
    rules, moves, solver = game.rule_set, game.moves, solver_for(game.rule_set)
    if game.is_won:
        summary = trn("Won in {n} move.", "Won in {n} moves.", len(moves))
        key_moves = solver.key_moves(rules, game, effort)
        return Review("won", summary, (True,) * (len(moves) + 1), key_moves=key_moves)
    positions, budget = game.positions, solver.budget(effort)
    winnable = timeline(rules, positions, budget // 2)
    if winnable[-1]:
        return Review("alive", tr("This game can still be won."), winnable)
    if winnable[0] is False:
        cause = solver.cause(rules, positions[0], None, budget)
        reason = "" if cause else tr("No order of moves brings every card home.")
        # A position says nothing of the deal that it came from.
        lost = (
            tr("This game was lost from its start.")
            if game.setup
            else tr("This deal could never be won.")
        )
        summary = sentences(lost, reason)
        answer = cause.remarks if cause else ()
        return Review("never-winnable", summary, winnable, cause=cause, answer=answer)
    if None in winnable:
        return Review("unknown", _what_is_known(winnable), winnable)
    return _of_a_loss(game, winnable, effort)


def _of_a_loss(game: Game, winnable: Timeline, effort: Effort) -> Review:
    rules, solver, number = game.rule_set, solver_for(game.rule_set), winnable.index(False)
    position, move = game.positions[number - 1], game.moves[number - 1]
    blame, why, suits = _judged(game, number - 1, effort)
    better = _better(game, number - 1, suits, effort)
    cause = solver.cause(rules, position, move, solver.budget(effort))
    because = introduced(tr("Here is why your move lost."), cause.remarks) if cause else ()

    played = solver.describe(position, move)
    summary = sentences(
        say(_LOST_BY[played.kind], number=number, **played._asdict()), tr(_BLAME[blame])
    )
    point = TurningPoint(number, move, str(better[-1].move), blame, text_of(better + why), suits)
    return Review("lost", summary, winnable, point, cause, answer=(*better, *because, *why))


def _judged(game: Game, before: int, effort: Effort) -> Judgement:
    """Judges the move after `before` others, only on what those had shown."""
    replay = game.afresh()
    for earlier in game.moves[:before]:
        replay.play(earlier)
    return solver_for(game.rule_set).judge(game.rule_set, replay, game.moves[before], effort)


def _better(
    game: Game, before: int, suits: tuple[SuitOdds, ...], effort: Effort
) -> tuple[Remark, ...]:
    """What would have won. The last remark points out its first move."""
    rules, position, move = game.rule_set, game.positions[before], game.moves[before]
    line, is_hinted = _winning_start(game, before, effort)
    *way, last = _up_to_the_card_passed(position, line) if move in STOCK_MOVES else line
    better = solver_for(rules).describe(reduce(rules.after, way, position), last)
    winners = _winners([odds.suit for odds in suits if odds.wins])
    there = _getting_there(way)
    if last == move and REDEAL in way and card_of(move) in position.talon.waste:
        what, there = say(_LEAVING, card=better.card), ""
    elif winners and better.suit:
        what, winners = (
            sentences(winners, say("Start a row with the {card}.", card=better.card)),
            "",
        )
    else:
        what = say(_KEPT_ALIVE_BY[better.kind], **better._asdict())
    unhinted = "" if is_hinted else tr("The hints do not find that move.")
    text = sentences(what, there, unhinted)
    remark = Remark(text, tuple(filter(None, (better.card, better.target))), line[0])
    return (Remark(winners), remark) if winners else (remark,)


def _winning_start(game: Game, before: int, effort: Effort) -> tuple[list[Move], bool]:
    """A win's moves as far as their first decision, and whether the hints give them."""
    rules, analyst = game.rule_set, analyst_for(game.rule_set)
    solver, budget = analyst.solver, analyst.solver.budget(effort) // 2
    # These are the hints that a second try would get, so they use every card seen since.
    (retry := copy(game)).go_to(before)
    position = retry.position
    hinted = to_a_decision(rules, position, following(analyst.advise, retry, effort))
    ends_on_a_card = bool(hinted) and hinted[-1] not in STOCK_MOVES
    if ends_on_a_card and solver.verdict(rules, retry.position, budget) is Verdict.WINNABLE:
        return hinted, True
    return to_a_decision(rules, position, solver.solve(rules, position, budget).moves), False


def _up_to_the_card_passed(position: Position, line: list[Move]) -> list[Move]:
    """If the line takes the waste's card before it draws, that is its point, however safe it is."""
    for count, move in enumerate(takewhile(lambda move: move not in STOCK_MOVES, line), 1):
        if card_of(move) in position.talon.waste[-1:]:
            return line[:count]
    return line


def _winners(suits: list[str]) -> str:
    match suits:
        case [suit]:
            # Translators: Giving this suit the next row wins the game.
            return say("The suit that wins is {suit}.", suit=suit)
        case [suit, other]:
            return say("Both {suit} and {other} win.", suit=suit, other=other)
    return ""


def _getting_there(way: list[Move]) -> str:
    has_cards = bool(set(way) - set(STOCK_MOVES))
    turn = REDEAL if REDEAL in way else DRAW if DRAW in way else None
    return tr(_GETTING_THERE[has_cards, turn]) if way else ""


def _what_is_known(winnable: Timeline) -> str:
    first, last = winnable.count(True), len(winnable) - winnable.count(False)
    if winnable[0] and False in winnable:
        return tr(
            "Lost somewhere in moves {first} to {last}. The search could not tell which.",
            first=first,
            last=last,
        )
    if winnable[0]:
        known = (
            tr("Still winnable after move {number}.", number=first - 1)
            if first > 1
            else tr("This deal can be won.")
        )
        unknown = tr("The search could not tell what happened after that.")
        return sentences(known, unknown)
    if False in winnable:
        unknown = tr("The search could not tell if this deal can be won at all.")
        # Translators: The game was lost at this move or earlier.
        return sentences(tr("Lost by move {number}.", number=last), unknown)
    return tr("The search could not tell if this game can be won.")
