"""Late positions of Peek, draw three, in which the first card that fits loses."""

import random
from collections.abc import Iterator

from osmosis import Game, Verdict, solve
from osmosis.analysis.osmosis import rules_of_thumb as thumb
from osmosis.analysis.osmosis.rules_of_thumb import RulesOfThumb, Table
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import PACK, Card
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.position import Position
from osmosis.engine.shortcuts import greedy_win
from tools.rules_of_thumb import RULES

PEEK = RULES["peek-3"]
MOST_CARDS = {"easy": 12, "medium": 18, "hard": 24}
FEWEST_CARDS = 7


def _hides_none(table: Table, card: Card) -> bool:
    return table.options.keys() - {card} <= table.after(card).options.keys()


def _by(*rules: thumb.Rule) -> RulesOfThumb:
    return RulesOfThumb((thumb.covers_most,), (thumb.is_in_a_reserve, *rules, thumb.is_late))


def grade_of(position: Position) -> str | None:
    """By the rules of thumb that it takes to win. None if it is no puzzle, or too long for that."""
    left = len(PACK) - position.cards_home
    if not FEWEST_CARDS <= left <= MOST_CARDS["hard"] or not _tempts(position):
        return None

    def solves(strategy: RulesOfThumb) -> bool:
        """A puzzle finishes itself as soon as playing each card as it comes would win."""
        return any(greedy_win(PEEK, met) for met in strategy.play(PEEK, position))

    grade = "hard"
    if solves(_by()) or solves(_by(_hides_none)):
        grade = "easy"
    elif solves(_by(thumb.leads_on, _hides_none)):
        grade = "medium"
    return grade if left <= MOST_CARDS[grade] else None


def _tempts(position: Position) -> bool:
    """The first card that fits lies in the stock and loses at once, and yet there is a win."""
    if any(PEEK.plays(position)) or greedy_win(PEEK, position):
        return False
    table = Table(PEEK, position)
    first = next(iter(table.options), None)
    if not first or verdict_of(PEEK, table.played(first)) is not Verdict.UNWINNABLE:
        return False
    return verdict_of(PEEK, position) is Verdict.WINNABLE


def _late_positions(deal: int) -> Iterator[tuple[str, Position]]:
    """Each start of a pass in the solver's win, with the cards played by then."""
    game, played = Game(PEEK.id, deal), ""
    for move in solve(game).moves:
        game.play(move)
        played += "" if move in STOCK_MOVES else move
        if not game.position.talon.waste and game.position.talon.stock:
            yield played, game.position


def mine(seed: int, each: int) -> list[tuple[int, str]]:
    """Deals and the cards played in them: so many of each grade, and the shortest first."""
    chance = random.Random(seed)
    found: dict[str, list[tuple[int, str]]] = {grade: [] for grade in MOST_CARDS}
    while any(len(some) < each for some in found.values()):
        deal = chance.randrange(1, 10**6)
        for played, position in _late_positions(deal):
            if (grade := grade_of(position)) and len(found[grade]) < each:
                found[grade].append((deal, played))
                break
    return [row for some in found.values() for row in sorted(some, key=lambda row: -len(row[1]))]
