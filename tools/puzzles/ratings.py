"""How hard a puzzle is, from the chance that a model of a learner solves it at the first attempt.

At each choice the learner guesses, or follows one of the strategies by which the lessons build up
their rules. Each of those ways is as likely as the others.
"""

from functools import cache
from math import log10

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.osmosis.rules_of_thumb import Table, lessons_rules
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import Card
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position
from osmosis.engine.shortcuts import greedy_win
from osmosis.play.learn.rating import FIRST_RATING, TENFOLD
from tools.rules_of_thumb import STRATEGIES

_NEGLIGIBLE = 0.002  # a line of play that is less likely than this counts as lost


def rating_of(rules: Osmosis, position: Position, answer: Card | None) -> int:
    """The learner has the first rating. With no answer, the puzzle is played to its end."""
    chance = _choices(rules, position)[answer] if answer else _chance_to_win(rules, position)
    chance = min(max(chance, _NEGLIGIBLE), 1 - _NEGLIGIBLE)
    return round((FIRST_RATING + TENFOLD * log10((1 - chance) / chance)) / 10) * 10


@cache
def _choices(rules: Osmosis, position: Position) -> dict[Card, float]:
    if safe := [play for play in rules.plays(position) if rules.is_safe(position, play)]:
        return {safe[0].card: 1}
    table = Table(rules, position)
    taught = ("osmosis", "osmosis-3") if rules.draw > 1 else ("osmosis",)
    ways = [lessons_rules(rules), *(way for id in taught for way in STRATEGIES[id].values())]
    picks = [way.choice(table) for way in ways]
    guess = 1 / len(table.options)
    return {card: (guess + picks.count(card)) / (1 + len(picks)) for card in table.options}


def _chance_to_win(rules: Osmosis, start: Position) -> float:
    won, reached = 0.0, {start: 1.0}
    while reached:
        following: dict[Position, float] = {}
        for position, chance in reached.items():
            if position.is_won or greedy_win(rules, position):
                won += chance
            elif chance >= _NEGLIGIBLE and verdict_of(rules, position) is Verdict.WINNABLE:
                for card, share in _choices(rules, position).items():
                    after = Table(rules, position).played(card)
                    following[after] = following.get(after, 0) + chance * share
        reached = following
    return won
