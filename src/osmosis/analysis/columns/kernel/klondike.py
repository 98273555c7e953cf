"""Klondike, with no record of which face-up card lies on which.

Whatever lies on a card can move to that card's twin, if that is bare, and back again. If neither is
bare, it makes no difference which child lies on which: once either leaves, the other can choose.
So it is enough to count. A pair of twins has *room* if more of them are face up than their children
cover, and then a child can be laid there, or either twin be bared and sent home.

A *root* is the first face-up card of a column, which lies on no parent.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.budget import Budget
from osmosis.analysis.columns.kernel.cardsets import (
    CARDS,
    EVERY_CARD,
    LAST_RANK,
    SUITS,
    children,
    lowest,
    next_home,
    parents,
    twins,
    with_room,
)
from osmosis.analysis.columns.kernel.table import (
    ANY_COLUMN,
    HOME,
    NO_STEP,
    PLACE,
    Table,
    add_steps,
    mixed,
)
from osmosis.analysis.columns.kernel.talon import Talon
from osmosis.analysis.kernel.bits import count, only, set_of

if TYPE_CHECKING:
    from mypy_extensions import i64

_COLUMNS: Final = 7
_KINGS: Final = LAST_RANK
_ACES_AND_TWOS: Final = 0xFF


class Piles:
    """What all the positions of one search share."""

    def __init__(self, face_down: list[bytes], columns: list[bytes], talon: Talon) -> None:
        self.talon = talon
        self.cards: i64 = 0  # face down, or roots
        self.bottoms: i64 = 0
        self.under = [0] * CARDS  # each as a set, of one card or none
        for index in range(len(columns)):
            pile = face_down[index] + columns[index][:1]
            self.cards |= set_of(pile)
            self.bottoms |= set_of(pile[:1])
            for place in range(1, len(pile)):
                self.under[pile[place]] = only(pile[place - 1])


class Klondike(Table):
    def __init__(self, piles: Piles, home: i64, face_up: i64, left: i64, reach: i64) -> None:
        super().__init__(home, left, reach)
        self.piles = piles
        self.face_up = face_up

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Klondike) and self.left == other.left and self.home == other.home

    def __hash__(self) -> int:
        return mixed(self.left, self.home)

    def after(self, step: i64) -> Table:
        card = step % PLACE
        moved = only(card)
        face_up, left = self.face_up, self.left & ~moved
        if moved & self.left:
            face_up |= self.piles.under[card]
        if step // PLACE == HOME:
            return self.moved(card, self.home | moved, face_up & ~moved, left)
        return self.moved(card, self.home & ~moved, face_up | moved, left)

    def moved(self, card: i64, home: i64, face_up: i64, left: i64) -> Table:
        """The table on which a move of `card` has left the cards so."""
        piles, reach = self.piles, self.reach
        if reach >> card & 1:
            reach = piles.talon.after_taking(card, left)
        return Klondike(piles, home, face_up, left, reach)

    def room(self) -> i64:
        return with_room(self.face_up, self.face_up & ~self.left)

    def fits(self, room: i64) -> i64:
        """The cards that a column would take."""
        has_space = count(self.face_up & (self.left | _KINGS)) < _COLUMNS
        return children(room) | _KINGS if has_space else children(room)

    def loose(self) -> i64:
        """The cards of the talon that can be taken at any time, and regroup nothing."""
        return self.reach if self.piles.talon.is_loose else 0

    def worth_taking(self) -> i64:
        """The cards within reach, of which a win can take one next."""
        return self.reach

    def roots(self) -> i64:
        """But for kings with nothing under them, which could only change spaces."""
        return self.face_up & self.left & ~(self.piles.bottoms & _KINGS)

    def allows(self, step: i64) -> bool:
        card, room = only(step % PLACE), self.room()
        if step // PLACE == HOME:
            return card & next_home(self.home) & (self.face_up & room | self.reach) != 0
        home_tops = self.home & ~(self.home >> SUITS)
        return card & self.fits(room) & (self.roots() | self.reach | home_tops) != 0

    def forced(self) -> i64:
        ready = next_home(self.home) & spare(self.home)
        if ready:
            ready &= self.face_up & self.room() | self.loose()
        return lowest(ready) + PLACE * HOME if ready else NO_STEP

    def steps(self) -> list[int]:
        """Every legal step, but for two kinds that any win can put off until they are needed.

        A loose card need go home only on the way to a face-up card of its suit, or when spare.

        A card *at hand*, which is loose or at home, need come to a column only to make room: for a
        card that is to move, for its twin to be bared and go home, or for another card at hand that
        is wanted. Or else it lies at home on a wanted card. Until then it only takes up room.
        """
        home, loose, room = self.home, self.loose(), self.room()
        ready, fits, regrouping = next_home(home), self.fits(room), self.worth_taking() & ~loose
        movers, at_hand = self.roots() | regrouping, loose | home & ~spare(home)

        more, leaving = self.face_up, self.face_up & room
        while more:
            more = more >> SUITS & loose
            leaving |= more

        more = wanted = (parents(movers) | twins(self.face_up & ready)) & ~room & at_hand
        while more:
            more = (parents(more & ~fits) | (more & home) << SUITS & home) & at_hand & ~wanted
            wanted |= more

        steps: list[int] = []
        add_steps(steps, ready & (leaving | regrouping), HOME)
        add_steps(steps, fits & (movers | wanted & ~(home >> SUITS)), ANY_COLUMN)
        return steps

    def is_hopeless(self, budget: Budget) -> bool:
        return self.stuck(0) != 0

    def stuck(self, covered: i64 = 0) -> i64:
        """The roots that can never leave, and the `covered` cards of the talon that can never be
        uncovered, even in a far easier game.

        There the rest of the talon is loose, a card that has once been face up stays so, and a card
        takes up room only if it does so now and cannot go home. So no move there can spoil another,
        all can be made at once, and whatever can happen in the real game happens.
        """
        piles, home, shown = self.piles, self.home, self.face_up
        in_talon, roots = self.left & piles.talon.cards & ~covered, shown & self.left
        lying = shown & ~roots
        while roots | covered:
            room = with_room(shown, lying & ~home)
            fits = children(room)
            if count(roots | lying & ~home & _KINGS) < _COLUMNS:
                fits |= _KINGS
            sent = next_home(home) & (in_talon | shown & room)
            laid = fits & (in_talon | home) & ~shown
            home |= sent
            shown |= laid
            leaving = roots & (fits & ~(piles.bottoms & _KINGS) | home)
            if not sent | laid | leaving:
                break
            if covered and (sent | laid) & in_talon:
                freed = piles.talon.uncovered(covered, home | shown, self.left)
                in_talon |= freed
                covered ^= freed
            roots ^= leaving
            while leaving:
                turned: i64 = piles.under[lowest(leaving)]
                roots |= turned
                shown |= turned
                leaving &= leaving - 1
        return roots | covered

    def cost(self) -> i64:
        # Little is within reach after a card late in the talon is taken, which regroups least.
        buried = count(self.left & self.piles.cards)
        return 8 * buried + 3 * count(self.reach) - count(self.home) - count(self.room())


def spare(home: i64) -> i64:
    """The cards that need never lie in a column again, once they can go home.

    Their children are home, and so are their children's children. Those cards are spare in their
    turn, so a win is still a win with every move of them to a column left out. An ace needs no 2.
    """
    away = EVERY_CARD & ~home
    return _ACES_AND_TWOS | ~parents(away | parents(away))


def klondike_table(
    face_down: list[bytes], columns: list[bytes], order: bytes, waste: i64, draw: i64
) -> Table:
    """Each column's cards run from its bottom. `order` and `waste` are as in `talon`."""
    talon = Talon(order, draw)
    piles = Piles(face_down, columns, talon)
    face_up, left = set_of(b"".join(columns)), piles.cards | talon.cards
    home = EVERY_CARD & ~face_up & ~left
    return Klondike(piles, home, face_up, left, talon.within_reach(left, waste))
