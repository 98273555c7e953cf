"""Playing Osmosis by rules of thumb, which a person can follow at the table.

The player knows the order of the stock, as one free look shows it. That tells which cards are face
down in the reserves, but no rule uses where they lie unless the game is Peek.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from osmosis.engine.cards import SUITS, Card, Cards, rank_of, suit_of
from osmosis.engine.games.osmosis import Osmosis, fits, suit_picked
from osmosis.engine.position import Position, replaced

_PLANNED_CARDS = 3


class Table:
    """A position, and what a player can foresee from it."""

    def __init__(self, rules: Osmosis, position: Position) -> None:
        self.rules, self.position = rules, position
        self._afters: dict[Card, Table] = {}

    @cached_property
    def options(self) -> dict[Card, Position]:
        """The cards that can be played, nearest first, each with the position that offers it."""
        position = self.position
        options = {play.card: position for play in self.rules.plays(position)}
        for talon in position.talon.cycle(self.rules.draw):
            if talon.hand and fits(position, talon.waste[-1]):
                options.setdefault(talon.waste[-1], position.with_talon(talon))
        return options

    @cached_property
    def stock(self) -> Cards:
        """In the order of the next pass."""
        return self.position.talon.rewound.stock

    @cached_property
    def face_down(self) -> frozenset[Card]:
        return frozenset(card for pile in self.position.reserves for card in pile[:-1])

    @cached_property
    def started(self) -> list[str]:
        """The suits that have a row, from the top."""
        return [suit_of(row[0]) for row in self.position.foundations if row]

    def base_card(self, suit: str) -> Card:
        return rank_of(self.position.foundations[0][0]) + suit

    def played(self, card: Card) -> Position:
        return self.rules.after(self.options[card], card)

    def after(self, card: Card) -> "Table":
        """As it can be foreseen: a reserve that would turn up an unknown card is left out."""
        if card not in self._afters:
            after = self.played(card)
            for index, pile in enumerate(self.position.reserves):
                if card in pile and not self.rules.peek:
                    after = after._replace(reserves=replaced(after.reserves, index, ()))
            self._afters[card] = Table(self.rules, after)
        return self._afters[card]


# Scores a card, and the highest score is preferred. A suit is scored by its base card.
Rule: TypeAlias = Callable[[Table, Card], Any]


def covers_most(table: Table, card: Card) -> tuple[int, int]:
    """The cards under the suit's top cards. Of equals, it has the fewest face down."""
    suit, reserves = suit_of(card), filter(None, table.position.reserves)
    covered = sum(len(pile) - 1 for pile in reserves if suit_of(pile[-1]) == suit)
    return covered, -sum(suit_of(below) == suit for below in table.face_down)


def may_cover_its_rank(table: Table, card: Card) -> int:
    """The suit's top cards whose rank is face down in another suit that has no row."""
    suit = suit_of(card)
    others = [other for other in SUITS if other != suit and other not in table.started]
    tops = (pile[-1] for pile in table.position.reserves if pile[1:] and suit_of(pile[-1]) == suit)
    return sum(any(rank_of(top) + other in table.face_down for other in others) for top in tops)


def is_free_in_the_reserves(table: Table, card: Card) -> bool:
    """For Peek, which shows them."""
    return not _is_locked(table, card, table.position.reserves)


def is_free_in_the_first_three(table: Table, card: Card) -> bool:
    """No regrouping moves the stock's first three cards, so they are one more pile."""
    return not _is_locked(table, card, [table.stock[:3]])


def _is_locked(table: Table, card: Card, piles: Iterable[Cards]) -> bool:
    """Whether a card of the suit lies under one that would have to wait for it."""
    started = {*table.started, suit_of(card)}
    return any(
        suit_of(below) == suit_of(card) and rank_of(below) in (rank_of(above), rank_of(card))
        for pile in piles
        for place, below in enumerate(pile)
        for above in pile[place + 1 :]
        if suit_of(above) not in started
    )


def starts_no_suit(table: Table, card: Card) -> bool:
    return not suit_picked(table.position, card)


def is_in_a_reserve(table: Table, card: Card) -> bool:
    return card not in table.stock


def is_late(table: Table, card: Card) -> int:
    """A reserve card counts as the latest, since it regroups nothing."""
    return (*table.stock, card).index(card)


def hides_no_higher_card(table: Table, card: Card) -> bool:
    after = table.after(card)
    higher = after.started[: after.started.index(suit_of(card))]
    return all(other in after.options for other in table.options if suit_of(other) in higher)


def leads_on(table: Table, card: Card, more: int = _PLANNED_CARDS) -> bool:
    if not more:
        return True
    after = table.after(card)
    return not after.stock or any(leads_on(after, then, more - 1) for then in after.options)


def leaves_an_early_card(table: Table, card: Card) -> int:
    """The sooner the next pass brings up a card that fits, the better."""
    after = table.after(card)
    coming = after.position.talon.rewound.within_reach(table.rules.draw)
    places = (after.stock.index(other) for other in coming if fits(after.position, other))
    return -next(places, len(table.stock))


def waits_for(suits: tuple[Rule, ...]) -> Rule:
    """The rule to start no suit while these rules prefer one whose base card is out of reach."""

    def waits(table: Table, card: Card) -> bool:
        bases = (table.base_card(suit) for suit in SUITS if suit not in table.started)
        return starts_no_suit(table, card) or card in _best(table, bases, suits)

    return waits


class RulesOfThumb(NamedTuple):
    """Safe cards go first. Each rule decides among the cards that the earlier ones leave equal."""

    suits: tuple[Rule, ...] = ()
    cards: tuple[Rule, ...] = ()

    def choice(self, table: Table) -> Card:
        starters = [card for card in table.options if not starts_no_suit(table, card)]
        passed_over = set(starters) - set(_best(table, starters, self.suits)[:1])
        return _best(table, (c for c in table.options if c not in passed_over), self.cards)[0]

    def play(self, rules: Osmosis, position: Position) -> Iterator[Position]:
        """This position, and the one after each card that is played."""
        while True:
            yield position
            if safe := [play for play in rules.plays(position) if rules.is_safe(position, play)]:
                position = rules.after(position, safe[0].move)
            elif (table := Table(rules, position)).options:
                position = table.played(self.choice(table))
            else:
                return

    def wins(self, rules: Osmosis, position: Position) -> bool:
        return any(met.is_won for met in self.play(rules, position))


def lessons_rules(rules: Osmosis) -> RulesOfThumb:
    """All that the lessons teach for these rules."""
    ranks = is_free_in_the_reserves if rules.peek else may_cover_its_rank
    if rules.draw == 1:
        return RulesOfThumb((ranks, covers_most), (starts_no_suit,))
    suits = (is_free_in_the_first_three, ranks, covers_most)
    return RulesOfThumb(
        suits, (leads_on, waits_for(suits), hides_no_higher_card, leaves_an_early_card, is_late)
    )


def _best(table: Table, cards: Iterable[Card], rules: tuple[Rule, ...]) -> list[Card]:
    best = list(cards)
    for rule in rules:
        if len(best) > 1:
            scores = [rule(table, card) for card in best]
            best = [card for card, score in zip(best, scores, strict=True) if score == max(scores)]
    return best
