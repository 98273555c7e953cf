"""Facts that back the coach's choice against its rival, and that a player can check on the table.

Each speaks only of cards that have been seen. The first that holds is given. A fact that says what
a move causes holds only if the rival would not cause it too, and if it is not so already.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.choices import Choice, Decision, rivals_of
from osmosis.analysis.osmosis.explain_deadlock import deadlocks_in
from osmosis.analysis.osmosis.knowledge import Knowledge
from osmosis.analysis.osmosis.solver import verdict
from osmosis.engine.cards import Card, Cards, rank_of, suit_of
from osmosis.engine.games.osmosis import Osmosis, fits, suit_picked
from osmosis.engine.position import Position


class FactKind(Enum):
    LOCKS = auto()  # after the rival, these reserve cards would block each other
    WOULD_WAIT = auto()  # after the rival, this top card would wait for one that is face down
    ON_TOP = auto()  # these cards of the chosen suit top reserves, and fewer of the rival's do
    COVERS = auto()  # the same, by the number of cards that they cover
    BURIED = auto()  # more of the rival's suit are covered, and these are the ones seen
    UNCOVERS = auto()  # the chosen card leaves a reserve, and the rival does not
    UNBLOCKED = auto()  # no card of the chosen suit lies under one that would wait for it
    FREES = auto()  # the choice lets this reserve card go home
    HIDES = auto()  # the next pass would bring this card, but not after the rival
    LAST_CHANCE = auto()  # the next pass would not bring the chosen card, with the rival or without
    # This stock card can be played after the choice, and not after the rival.
    LETS_IN = auto()  # it does not fit now
    BRINGS = auto()  # it fits, but cannot be played now
    HIDES_NONE = auto()  # these, all the other stock cards that fit, stay within reach
    CAN_WAIT = auto()  # the rival can still be played after the choice
    UNSEEN = auto()  # the stock holds cards that have not been seen
    AT_HAND = auto()  # passes are limited, and no other suit can be started without drawing
    WINS = auto()  # every card is known, the choice can win, and the rival cannot


class Fact(NamedTuple):
    kind: FactKind
    rival: Choice
    cards: Cards


def fact_for(rules: Osmosis, known: Knowledge, decision: Decision, effort: Effort) -> Fact | None:
    comparisons = (
        _Comparison(rules, known, decision.choice, r) for r in rivals_of(known, decision)
    )
    return next((fact for comparison in comparisons for fact in comparison.facts(effort)), None)


def suit_facts(known: Knowledge, ours: str, theirs: str) -> Iterator[tuple[FactKind, Cards]]:
    """What the reserves say for giving one suit the next row, and not another."""

    def piles(suit: str) -> list[Cards]:
        return [pile for pile in known.position.reserves if pile and suit_of(pile[-1]) == suit]

    def covered(suit: str) -> int:
        return sum(len(pile) - 1 for pile in piles(suit))

    def at_risk(suit: str, above: str) -> Cards:
        tops = (pile[-1] for pile in piles(suit) if pile[1:])
        return tuple(top for top in tops if rank_of(top) + above in known.unseen)

    def how_many_buried(suit: str) -> int:
        """True once the whole stock has been seen, as the unseen cards are then buried."""
        return len(_buried(known, suit)) + sum(suit_of(card) == suit for card in known.unseen)

    tops = tuple(pile[-1] for pile in piles(ours))
    if len(risks := at_risk(ours, theirs)) > len(at_risk(theirs, ours)):
        yield FactKind.WOULD_WAIT, risks[:1]
    if len(tops) > len(piles(theirs)):
        yield FactKind.ON_TOP, tops
    if covered(ours) > covered(theirs):
        yield FactKind.COVERS, tops
    if not known.has_unseen_stock and how_many_buried(ours) < how_many_buried(theirs):
        yield FactKind.BURIED, _buried(known, theirs)


def _buried(known: Knowledge, suit: str) -> Cards:
    """The cards of a suit that have been seen to lie under others in the reserves."""
    under = (card for pile in known.position.reserves for card in pile[:-1])
    return tuple(card for card in under if suit_of(card) == suit and card not in known.unseen)


class _Comparison:
    def __init__(self, rules: Osmosis, known: Knowledge, choice: Choice, rival: Choice) -> None:
        self.rules, self.choice, self.rival = rules, choice, rival
        self.now, self.unseen = self.known = known
        self.has_unseen_stock = known.has_unseen_stock

    def fact(self, kind: FactKind, *cards: Card) -> Fact:
        return Fact(kind, self.rival, cards)

    def facts(self, effort: Effort) -> Iterator[Fact]:
        ours, theirs = self.choice.aim, self.rival.aim
        if (rings := self.locks(self.rival.after)) and not self.locks(self.choice.after):
            yield self.fact(FactKind.LOCKS, *dict.fromkeys(card for ring in rings for card in ring))
        if ours and theirs and suit_picked(self.now, ours) and suit_picked(self.now, theirs):
            yield from self.of_suits(suit_of(ours), suit_of(theirs))
        for card in self.freed(self.choice.after):
            if not fits(self.rival.after, card):
                yield self.fact(FactKind.FREES, card)
        if self.rules.draw > 1:
            yield from self.of_the_stock()
        if not self.choice.play and self.has_unseen_stock:
            yield self.fact(FactKind.UNSEEN)
        if len(self.unseen) <= 1 and self.only_the_choice_wins(effort.hint_positions):
            yield self.fact(FactKind.WINS)
        if self.rules.passes and [*self.rules.plays(self.now)] == [self.choice.play]:
            yield self.fact(FactKind.AT_HAND)

    def of_suits(self, ours: str, theirs: str) -> Iterator[Fact]:
        for kind, cards in suit_facts(self.known, ours, theirs):
            yield self.fact(kind, *cards)
        rival = self.rival.card
        if rival and self.is_in_a_reserve(self.choice.card) and not self.is_in_a_reserve(rival):
            yield self.fact(FactKind.UNCOVERS)
        buried = _buried(self.known, ours)
        if not self.unseen and not any(map(self.would_block, buried)):
            yield self.fact(FactKind.UNBLOCKED, *buried)

    def of_the_stock(self) -> Iterator[Fact]:
        choice, rival, now = self.choice, self.rival, self.now
        offered, ours, theirs = map(self.playable, (now, choice.after, rival.after))
        next_pass = self.playable(now.with_talon(now.talon.rewound))
        ours_alone = [c for c in (choice.card, *ours) if c and c not in (rival.card, *theirs)]
        for card in ours_alone:
            if rival.play and card in next_pass:
                yield self.fact(FactKind.HIDES, card)
        if choice.card in offered and choice.card not in (*next_pass, *theirs):
            yield self.fact(FactKind.LAST_CHANCE)
        for card in ours_alone:
            if card in ours and card not in offered:
                yield self.fact(FactKind.BRINGS if fits(now, card) else FactKind.LETS_IN, card)
        others = [card for card in offered if card != choice.card]
        if choice.card in offered and others and set(others) <= set(ours):
            yield self.fact(FactKind.HIDES_NONE, *dict.fromkeys(others))
        if rival.card and rival.card in (*ours, *self.rules.legal_moves(choice.after)):
            yield self.fact(FactKind.CAN_WAIT, rival.card)

    def only_the_choice_wins(self, budget: int) -> bool:
        verdicts = [verdict(self.rules, each.after, budget) for each in (self.choice, self.rival)]
        return verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]

    def locks(self, position: Position) -> list[Cards]:
        return deadlocks_in(position, ignoring=self.unseen)

    def is_in_a_reserve(self, card: Card | None) -> bool:
        return any(card in pile for pile in self.now.reserves)

    def would_block(self, card: Card) -> bool:
        """Whether it lies under its own rank, in a suit with no row yet."""
        pile = next(pile for pile in self.now.reserves if card in pile)
        started = {suit_of(row[0]) for row in self.now.foundations if row}
        above = pile[pile.index(card) + 1 :]
        return any(rank_of(c) == rank_of(card) and suit_of(c) not in started for c in above)

    def freed(self, after: Position) -> Cards:
        tops = (pile[-1] for pile in self.now.reserves if pile)
        return tuple(card for card in tops if fits(after, card) and not fits(self.now, card))

    def playable(self, position: Position) -> list[Card]:
        """The stock cards, of those seen, that can be played now or after drawing alone."""
        plays = (play for at in self.rules.drawing_on(position) for play in self.rules.plays(at))
        return [p.card for p in plays if p.source == "waste" and p.card not in self.unseen]
