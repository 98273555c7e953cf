"""Looking back over a game, for the move that lost it."""

from copy import copy
from dataclasses import dataclass
from functools import reduce
from typing import Literal, TypeAlias

from osmosis.analysis.analyst import Blame, Cause, KeyMove, TurningPoint, Verdict
from osmosis.analysis.analysts import analyst_for, solver_for
from osmosis.analysis.effort import EFFORT, Effort
from osmosis.analysis.lines import following, to_a_decision
from osmosis.analysis.timeline import Timeline, timeline
from osmosis.analysis.words import sentences, the
from osmosis.engine.cards import listed
from osmosis.engine.game import Game
from osmosis.engine.moves import DRAW, REDEAL, STOCK_MOVES, Move, card_of

Outcome: TypeAlias = Literal["won", "never-winnable", "lost", "alive", "unknown"]


@dataclass(frozen=True, slots=True)
class Review:
    outcome: Outcome
    summary: str  # never names the better move, so that the player can try again
    winnable: tuple[bool | None, ...]  # before any move, and after each; None where undecided
    turning_point: TurningPoint | None = None
    cause: Cause | None = None  # of the loss
    key_moves: tuple[KeyMove, ...] = ()  # of a win


def review(game: Game, effort: Effort = EFFORT) -> Review:
    """Judge the moves played so far."""
    rules, moves, solver = game.rule_set, game.moves, solver_for(game.rule_set)
    if game.is_won:
        summary, key_moves = f"Won in {len(moves)} moves.", solver.key_moves(rules, game, effort)
        return Review("won", summary, (True,) * (len(moves) + 1), key_moves=key_moves)
    positions, budget = game.positions, solver.budget(effort)
    winnable = timeline(rules, positions, budget // 2)
    if winnable[-1]:
        return Review("alive", "This game can still be won.", winnable)
    if winnable[0] is False:
        cause = solver.cause(rules, positions[0], None, budget)
        reason = cause.text if cause else "No order of moves brings every card home."
        return Review(
            "never-winnable", f"This deal could never be won. {reason}", winnable, cause=cause
        )
    if None in winnable:
        return Review("unknown", _what_is_known(winnable), winnable)

    before = winnable.index(False) - 1
    point = _turning_point(game, before, effort)
    doing = solver.describe(positions[before], point.move)
    blame = {"mistake": "That was a mistake", "bad luck": "That was bad luck"}[point.blame]
    cause = solver.cause(rules, positions[before], point.move, budget)
    return Review(
        "lost", f"Lost at move {point.number}, by {doing}. {blame}.", winnable, point, cause
    )


def _blame(game: Game, before: int, effort: Effort) -> tuple[Blame, str]:
    """Judges the move after `before` others, only on what those had shown."""
    replay = game.afresh()
    for earlier in game.moves[:before]:
        replay.play(earlier)
    return solver_for(game.rule_set).judge(game.rule_set, replay, game.moves[before], effort)


def _turning_point(game: Game, before: int, effort: Effort) -> TurningPoint:
    rules, analyst, move = game.rule_set, analyst_for(game.rule_set), game.moves[before]
    solver, budget = analyst.solver, analyst.solver.budget(effort) // 2

    # The better move is the hint that a second try would get, so it uses every card seen since.
    (retry := copy(game)).go_to(before)
    position = retry.position
    better = to_a_decision(rules, position, following(analyst.advise, retry, effort))
    hints_win = bool(better) and solver.verdict(rules, retry.position, budget) is Verdict.WINNABLE
    if not hints_win:
        better = to_a_decision(rules, position, solver.solve(rules, position, budget).moves)

    blame, why = _blame(game, before, effort)
    *way, last = better
    doing = solver.describe(reduce(rules.after, way, position), last)
    if last == move:
        doing, way = f"leaving {the(card_of(move))} until the next pass", []
    explanation = sentences(
        f"You could have kept the game alive by {doing}",
        _getting_there(way),
        "" if hints_win else "The hints do not find that move",
        f"On the cards you had seen, {why}",
    )
    return TurningPoint(before + 1, move, better[0], blame, explanation)


def _getting_there(way: list[Move]) -> str:
    steps = ["play the safe cards"] if set(way) - set(STOCK_MOVES) else []
    if REDEAL in way:
        steps.append("go round the stock")
    elif DRAW in way:
        steps.append("keep drawing")
    return f"To get there, {listed(steps)}" if steps else ""


def _what_is_known(winnable: Timeline) -> str:
    first, last = winnable.count(True), len(winnable) - winnable.count(False)
    if winnable[0] and False in winnable:
        return f"Lost somewhere in moves {first} to {last}. The search could not tell which."
    if winnable[0]:
        known = f"Still winnable after move {first - 1}" if first > 1 else "This deal can be won"
        return f"{known}. The search could not tell what happened after that."
    if False in winnable:
        return f"Lost by move {last}. The search could not tell if this deal can be won at all."
    return "The search could not tell if this game can be won."
