"""Whether a position can be won, when some of its cards may be unseen.

Each way for the unseen cards to lie goes to the solver: all of them if they are few, and otherwise
a seeded sample. docs/positions.md says what the answer means.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, permutations
from math import perm
from random import Random

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.analysts import analyst_for, is_quick
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.odds import Tally
from osmosis.analysis.osmosis.explain_deadlock import explain_deadlock
from osmosis.analysis.solver import budget_for, solve, verdict_of
from osmosis.analysis.words import WON, say
from osmosis.engine.cards import Cards
from osmosis.engine.catalog import find_rules
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.language import sentences, tr, trc, trn
from osmosis.engine.moves import STOCK_MOVES, Move, card_of, column_of
from osmosis.engine.position import Position
from osmosis.engine.reader import read_position
from osmosis.engine.rules import Rules
from osmosis.engine.setup import Setup, exchanged

_SAMPLE, _SLOW_SAMPLE = 1000, 120  # ways; where there are up to twice as many, all are tried


@dataclass(frozen=True)
class Chances:
    verdict: Verdict  # unknown, unless it is proved for every way
    ways: int  # for the unseen cards to lie, counting those that play alike as one
    tried: int
    won: int
    undecided: int
    share: float
    interval: tuple[float, float]
    summary: str
    move: Move | None = None  # the best
    advice: str | None = None  # that move in words
    moves: tuple[Move, ...] = ()  # a winning line, if every card is known
    reason: str | None = None  # why there is none, where that can be said in short


def chances(position: str, rules: str | None = None, budget: int | None = None) -> Chances:
    """The share of ways for a position's unseen cards to lie that can be won, and the best move.

    `budget` limits the positions that the solver looks at for each way.
    """
    return chances_of(read_position(position, None if rules is None else find_rules(rules)), budget)


def chances_of(setup: Setup, budget: int | None = None) -> Chances:
    rules, places = setup.rules, _places_that_matter(setup)
    ways = perm(len(setup.unseen), len(places))
    sample = _SAMPLE if is_quick(rules) else _SLOW_SAMPLE
    tried = ways if ways <= 2 * sample else sample
    if ways == 1:
        return _of_one_way(setup, budget_for(rules, EFFORT) if budget is None else budget)
    if reason := _lost_in_every_way(setup):
        # Translators: "It" is a position.
        summary = tr("It cannot be won, however the unseen cards lie.")
        return Chances(Verdict.UNWINNABLE, ways, 0, 0, 0, 0, (0, 0), summary, reason=reason)

    found = _verdicts(rules, list(_ways(setup, places, tried, ways)), budget)
    tally = Tally(tried, found[Verdict.WINNABLE], found[Verdict.UNKNOWN])
    is_exact = tried == ways
    verdict = next(iter(found)) if is_exact and len(found) == 1 else Verdict.UNKNOWN
    interval = (tally.share, (tally.won + tally.undecided) / ways) if is_exact else tally.interval
    figures = verdict, ways, *tally, tally.share, interval
    if verdict is Verdict.UNWINNABLE:
        return Chances(*figures, tr("It cannot be won, however the unseen cards lie."))
    return Chances(*figures, _summary(verdict, tally, interval, is_exact), *_coached(setup))


def _places_that_matter(setup: Setup) -> Cards:
    """The unseen cards whose places tell one way from another."""
    talon = setup.position.talon
    in_any_order = talon.stock + talon.waste if setup.rules.has_loose_stock else ()
    return tuple(card for card in setup.unseen if card not in in_any_order)


def _ways(setup: Setup, places: Cards, tried: int, ways: int) -> Iterator[Position]:
    unseen, chance = setup.unseen, Random(0)
    samples = (tuple(sorted(unseen, key=lambda _: chance.random())) for _ in range(tried))
    others = tuple(card for card in unseen if card not in places)
    for first in permutations(unseen, len(places)) if tried == ways else samples:
        cards = dict.fromkeys(first + unseen)
        yield exchanged(setup.position, dict(zip(places + others, cards, strict=True)))


def _verdicts(rules: Rules, ways: list[Position], budget: int | None) -> Counter[Verdict]:
    """Given no budget, each way gets a short search, and those left undecided share a long one."""
    if budget is not None:
        return Counter(verdict_of(rules, way, budget) for way in ways)
    whole = budget_for(rules, EFFORT)
    first = [verdict_of(rules, way, whole // len(ways)) for way in ways]
    again = whole // max(first.count(Verdict.UNKNOWN), 1)
    return Counter(
        verdict_of(rules, way, again) if verdict is Verdict.UNKNOWN else verdict
        for way, verdict in zip(ways, first, strict=True)
    )


def _lost_in_every_way(setup: Setup) -> str | None:
    """A proof that rests only on the cards that were named."""
    rules, position, talon = setup.rules, setup.position, setup.position.talon
    if _knows_the_talon(setup) and rules.is_stuck(position):
        return tr("No moves are left.")
    if not isinstance(rules, Osmosis):
        return None
    # Taking the unseen cards out of the reserves can only make the game easier.
    named = tuple(tuple(c for c in pile if c not in setup.unseen) for pile in position.reserves)
    return explain_deadlock(Position(talon, position.foundations, named))


def _knows_the_talon(setup: Setup) -> bool:
    talon = setup.position.talon
    return set(setup.unseen).isdisjoint(talon.stock + talon.waste)


def _of_one_way(setup: Setup, budget: int) -> Chances:
    solution = solve(Game(position=replace(setup, unseen=())), budget)
    verdict, line = solution.verdict, solution.moves
    won, undecided = int(verdict is Verdict.WINNABLE), int(verdict is Verdict.UNKNOWN)
    figures = verdict, 1, 1, won, undecided, won, (won, won + undecided)
    if verdict is Verdict.UNWINNABLE:
        # Translators: "It" is a position.
        return Chances(*figures, tr("It cannot be won."), reason=solution.reason)
    if verdict is Verdict.UNKNOWN:
        return Chances(
            *figures, tr("The search reached its limit with no answer."), *_coached(setup)
        )
    if not line:
        return Chances(*figures, tr(WON))
    # The draws of a line hold only for the order of the stock that it was found in.
    moves = () if setup.unseen else line
    # Translators: "It" is a position.
    return Chances(*figures, tr("It can be won."), *_first_play(setup, line), moves)


def _first_play(setup: Setup, line: tuple[Move, ...]) -> tuple[Move, str]:
    play = next(move for move in line if move not in STOCK_MOVES)
    card, column = card_of(play), column_of(play)
    if line[0] == play:
        if column is None:
            return play, say("Play the {card} home.", card=card)
        return play, say("Move the {card} to column {number}.", card=card, number=column + 1)
    passed = islice(setup.position.talon.cycle(setup.rules.draw), line.index(play))
    if not setup.rules.has_loose_stock and (card_of(play),) in (t.waste[-1:] for t in passed):
        return line[0], say("Draw past the {card}, and take it on a later pass.", card=card)
    if column is None:
        return line[0], say("Draw until the {card} turns up, and play it home.", card=card)
    return line[0], say(
        "Draw until the {card} turns up, and move it to column {number}.",
        card=card,
        number=column + 1,
    )


def _coached(setup: Setup) -> tuple[Move | None, str]:
    """The hint of a player who knows the cards that were named, and no others."""
    game, rules = Game(position=setup), setup.rules
    memory = {
        pile: tuple(None if card in setup.unseen else card for card in cards)
        for pile, cards in game.memory().items()
    }
    hint = analyst_for(rules).advise(rules, game.view(), memory, EFFORT)
    return hint.move, hint.reason


def _summary(verdict: Verdict, tally: Tally, interval: tuple[float, float], is_exact: bool) -> str:
    (tried, won, undecided), (low, high) = tally, interval
    if verdict is Verdict.WINNABLE:
        # Translators: "It" is a position.
        return tr("It can be won, however the unseen cards lie.")
    if is_exact:
        # Translators: {won} is any number, so word it to need no plural, as in "winnable: {won}".
        found = trn(
            "Of the {n} way for the unseen cards to lie, {won} can be won.",
            "Of the {n} ways for the unseen cards to lie, {won} can be won.",
            tried,
            won=won,
        )
    else:
        found = sentences(
            # Translators: {won} is any number, so word it to need no plural, as in "winnable:
            # {won}".
            trn(
                "Of {n} random way for the unseen cards to lie, {won} can be won.",
                "Of {n} random ways for the unseen cards to lie, {won} can be won.",
                tried,
                won=won,
            ),
            tr(
                "The share of all ways is very likely between {low}% and {high}%.",
                low=_percent(low),
                high=_percent(high),
            ),
        )
    # Translators: {n} counts ways for the unseen cards to lie.
    left = trn("The search left {n} undecided.", "The search left {n} undecided.", undecided)
    return sentences(found, left) if undecided else found


def _percent(share: float) -> str:
    whole, tenths = f"{100 * share:.1f}".split(".")
    return trc("decimal point in a number", "{a}.{b}", a=whole, b=tenths)
