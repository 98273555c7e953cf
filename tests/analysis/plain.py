"""A search over the engine's own moves, with no cleverness, and positions small enough for it."""

import random

from osmosis import Game
from osmosis.engine.cards import PACK, RANKS, SUITS
from osmosis.engine.game import Progress
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon

DRAWING_RULES = ("osmosis", "osmosis-3", "osmosis-3-strict")


def reachable(rules, start):
    """Every position that legal moves lead to, plays of cards first."""
    met, waiting = {start}, [start]
    while waiting:
        yield (position := waiting.pop())
        for move in reversed(rules.legal_moves(position)):
            after = rules.after(position, move)
            after = after._replace(foundations=tuple(map(_tidy, after.foundations)))
            if after not in met:
                met.add(after)
                waiting.append(after)


def _tidy(row):
    """The order in which a row was filled makes no difference."""
    return (*row[:1], *sorted(row[1:]))


def most_home(rules, start):
    most = 0
    for position in reachable(rules, start):
        most = max(most, position.cards_home)
        if position.is_won:
            break
    return most


def late_positions(count):
    """Endings of a few ranks that wait on each other, stopped anywhere in a pass or a group."""
    chance = random.Random(4)
    for _ in range(count):
        base, *ranks = chance.sample(RANKS, 13)
        suits = chance.sample(SUITS, 4)
        left = [
            rank + suit
            for rank in ranks[: chance.randint(2, 4)]
            for suit in suits[chance.randint(0, 1) :]
        ]
        rows = [
            [rank + suit for rank in (base, *ranks) if rank + suit not in left] for suit in suits
        ]
        chance.shuffle(left)
        reserves = [[], [], [], []]
        for _ in range(chance.randint(0, 4)):
            chance.choice(reserves).append(left.pop())
        waste = chance.randint(0, len(left))
        talon = Talon(tuple(left[waste:]), tuple(left[:waste]), chance.randint(0, min(waste, 3)))
        yield Position(talon, tuple(map(tuple, rows)), tuple(map(tuple, reserves)))


def game_at(rules_id, position):
    """A game that starts from a position, with every card seen."""
    return Game(rules_id, deck=PACK).resume(Progress((), 0, frozenset(PACK), position))


def played(game, moves):
    for move in moves:
        game.play(move)
    return game


def played_first_legal(rules_id, deal):
    game = Game(rules_id, deal)
    while not (game.is_won or game.is_stuck):
        game.play(game.legal_moves()[0])
    return game
