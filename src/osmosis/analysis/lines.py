"""Lines of play as far as their first decision. Safe cards neither save nor lose a game."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import Effort
from osmosis.engine.game import Game
from osmosis.engine.moves import Move
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from osmosis.engine.view import Memory, View


def is_decision(rules: Rules, position: Position, move: Move) -> bool:
    return any(p.move == move and not rules.is_safe(position, p) for p in rules.plays(position))


def to_a_decision(rules: Rules, position: Position, line: Iterable[Move]) -> list[Move]:
    moves = []
    for move in line:
        moves.append(move)
        if is_decision(rules, position, move):
            break
        position = rules.after(position, move)
    return moves


def following(
    advise: Callable[[Any, View, Memory, Effort], Hint], game: Game, effort: Effort
) -> Iterator[Move]:
    """Plays each hint in `game`, and then yields its move."""
    while move := advise(game.rule_set, game.view(), game.memory(), effort).move:
        game.play(move)
        yield move
