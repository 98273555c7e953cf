"""Looking back over a game, for the move that lost it."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Literal, TypeAlias

from osmosis.analysis.choices import choose
from osmosis.analysis.coach import hint
from osmosis.analysis.doom import why_doomed
from osmosis.analysis.sight import Sight, sight_of
from osmosis.analysis.solver import PLAY_BUDGET, Verdict, solvable, solve, verdict_of
from osmosis.analysis.weighing import scales_for
from osmosis.engine.cards import card_name
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import DRAW, REDEAL, STOCK_MOVES, Move
from osmosis.engine.position import Position

Outcome: TypeAlias = Literal["won", "never-winnable", "lost", "alive", "unknown"]
Blame: TypeAlias = Literal["mistake", "bad luck"]

# The coach clearly prefers its move if the one played keeps at most this share as many layouts
# winnable. A smaller gap may come from the guesses alone.
_CLEARLY_WORSE = 0.85


@dataclass(frozen=True, slots=True)
class TurningPoint:
    number: int  # counted from 1
    move: Move
    better: Move
    blame: Blame
    explanation: str


@dataclass(frozen=True, slots=True)
class Review:
    outcome: Outcome
    summary: str  # never names the better move, so that the player can try again
    winnable: tuple[bool | None, ...]  # before any move, and after each; None where undecided
    turning_point: TurningPoint | None = None


def review(game: Game, budget: int = PLAY_BUDGET // 2) -> Review:
    """Judge the moves played so far. `budget` holds for each position that has to be solved."""
    rules, moves = solvable(game.rule_set), game.moves
    if game.is_won:
        return Review("won", f"Won in {len(moves)} moves.", (True,) * (len(moves) + 1))
    positions = list(accumulate(moves, rules.after, initial=rules.deal(game.deck)))
    winnable = _timeline(rules, positions, budget)
    if winnable[-1]:
        return Review("alive", "This game can still be won.", winnable)
    if winnable[0] is False:
        reason = why_doomed(positions[0]) or "However it is played, a card stays out of reach."
        return Review("never-winnable", f"This deal could never be won. {reason}", winnable)
    if None in winnable:
        return Review("unknown", "The solver could not decide every position in time.", winnable)

    point = _turning_point(rules, game, winnable.index(False), budget)
    doing = _doing(positions[point.number - 1], [point.move])
    blame = {"mistake": "That was a mistake", "bad luck": "That was bad luck"}[point.blame]
    return Review("lost", f"Lost at move {point.number}, by {doing}. {blame}.", winnable, point)


def _timeline(rules: Osmosis, positions: list[Position], budget: int) -> tuple[bool | None, ...]:
    """A game once lost stays lost, so halving finds the turn in a few searches."""
    verdict = cache(lambda position: verdict_of(rules, position, budget))
    in_doubt = bisect_left(positions, True, key=lambda p: verdict(p) is not Verdict.WINNABLE)
    lost = bisect_left(positions, True, in_doubt, key=lambda p: verdict(p) is Verdict.UNWINNABLE)
    return (*[True] * in_doubt, *[None] * (lost - in_doubt), *[False] * (len(positions) - lost))


def _turning_point(rules: Osmosis, game: Game, number: int, budget: int) -> TurningPoint:
    # Played afresh, so that the coach knows only what these moves had shown by then.
    replay = Game(game.rules, deck=game.deck)
    for move in game.moves[: number - 1]:
        replay.play(move)
    move, position = game.moves[number - 1], replay.position
    clearly_worse = _is_clearly_worse(rules, sight_of(replay.view(), replay.memory()), move)
    solved = _to_a_decision(rules, position, solve(replay, budget).moves)

    advised = _to_a_decision(rules, position, _coached(replay))
    advice_wins = verdict_of(rules, replay.position, budget) is Verdict.WINNABLE
    better = advised if advice_wins else solved
    saving = _doing(position, better)
    kept = f"You could have kept the game alive by {saving}"

    if not advice_wins and move in (advised[0], advised[-1]):
        why = f"{kept}. But on the cards seen so far the coach would have chosen as you did."
    elif not clearly_worse:
        why = f"{kept}. But on the cards seen so far your move was about as good as any."
    else:
        instead = "that" if advice_wins else _doing(position, advised)
        why = f"{kept}. On the cards seen so far, the coach clearly prefers {instead} to your move."
        return TurningPoint(number, move, better[0], "mistake", why)
    return TurningPoint(number, move, better[0], "bad luck", why)


def _is_clearly_worse(rules: Osmosis, sight: Sight, move: Move) -> bool:
    decision, scales = choose(rules, sight), scales_for(rules, sight)
    assert decision, "a game that can be won is not stuck"
    played = scales.winnable(rules.after(sight.position, move))
    return played < _CLEARLY_WORSE * scales.winnable(decision.choice.after)


def _coached(game: Game) -> Iterator[Move]:
    while move := hint(game).move:
        game.play(move)
        yield move


def _to_a_decision(rules: Osmosis, position: Position, line: Iterable[Move]) -> list[Move]:
    """A line as far as its first card that is not safe. Safe cards neither save nor lose a game."""
    moves = []
    for move in line:
        moves.append(move)
        if any(p.move == move and not rules.is_safe(position, p) for p in rules.plays(position)):
            break
        position = rules.after(position, move)
    return moves


def _doing(position: Position, line: Sequence[Move]) -> str:
    """A line that ends with a decision, in words."""
    *way, last = line
    if last in STOCK_MOVES:
        return "drawing on" if last == DRAW else "redealing"
    doing = f"playing the {card_name(last)}"
    if suit := suit_picked(position, last):
        doing = f"starting {suit} with the {card_name(last)}"
    if set(way) & set(STOCK_MOVES):
        doing = f"{'going round the stock' if REDEAL in way else 'drawing on'} and {doing}"
    return f"playing the safe cards, then {doing}" if set(way) - set(STOCK_MOVES) else doing
