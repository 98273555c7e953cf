"""Tables to try a sentence out on. They share no code with the coach, the review or their solvers.

Osmosis is written out again from docs/rules.md. Canfield and Klondike are played on the engine.
"""

from functools import cache
from typing import NamedTuple

from osmosis import solve
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from tests.analysis.endings import plainly_winnable
from tests.analysis.plain import game_at

TURNS = ("draw", "redeal")


class TooHard(Exception):
    """The plain search gave up."""


def table_of(rules, position):
    if rules.family != "osmosis":
        return Columns(rules, position)
    rows, talon = position.foundations, position.talon
    return Osmosis(
        base=rows[0][0][0],
        suits="".join(row[0][1] for row in rows if row),
        home=frozenset(card for row in rows for card in row),
        reserves=position.reserves,
        stock=talon.waste + talon.stock,
        turned=len(talon.waste),
        hand=talon.hand if rules.strict else None,
        redeals=talon.redeals,
        draw=rules.draw,
    )


def drawing(table):
    """This table, and each that turning the stock alone leads to."""
    met = []
    while table and table not in met:
        met.append(table)
        table = table.turn()
    return met


def coming_up(table):
    return {at.top for at in drawing(table)} - {None}


def offers(table):
    """Each move of a card that drawing alone leads to, with the first table that allows it."""
    return {move: at for at in reversed(drawing(table)) for move in at.moves()}


def after(table, move):
    """After a move, and any drawing that it takes to get to it."""
    return table.turn() if move in TURNS else offers(table)[move].play(move)


class Osmosis(NamedTuple):
    base: str
    suits: str  # of the rows, from the top
    home: frozenset
    reserves: tuple
    stock: tuple  # with the waste, in the order of a pass
    turned: int  # how many of those are in the waste
    hand: int | None  # the cards left of the last draw, under the strict rule
    redeals: int | None
    draw: int

    @property
    def top(self):
        return self.stock[self.turned - 1] if self.turned and self.hand != 0 else None

    @property
    def is_won(self):
        return len(self.home) == 52

    @property
    def unstarted(self):
        return [suit for suit in "CDHS" if suit not in self.suits]

    @property
    def next_pass(self):
        return self._replace(turned=0, hand=self.hand and 0)

    def fits(self, card):
        row = self.suits.find(card[1])
        if row < 0:
            return card[0] == self.base
        return row == 0 or card[0] + self.suits[row - 1] in self.home

    def picks(self, card):
        return card[1] not in self.suits and len(self.suits) < 3

    def moves(self):
        tops = [pile[-1] for pile in self.reserves if pile] + [self.top]
        return [card for card in tops if card and self.fits(card)]

    def turn(self):
        if count := min(self.draw, len(self.stock) - self.turned):
            hand = None if self.hand is None else count
            return self._replace(turned=self.turned + count, hand=hand)
        if not self.stock or self.redeals == 0:
            return None
        return self.next_pass._replace(redeals=self.redeals and self.redeals - 1)

    def play(self, card):
        suits = self.suits if card[1] in self.suits else self.suits + card[1]
        reserves = tuple(pile[:-1] if card in pile else pile for pile in self.reserves)
        stock, turned, hand = self.stock, self.turned, self.hand
        if card in stock:
            at = stock.index(card)
            stock, turned, hand = stock[:at] + stock[at + 1 :], at, hand and hand - 1
        home = self.home | {card}
        return Osmosis(self.base, suits, home, reserves, stock, turned, hand, *self[-2:])

    def can_bring_home(self, cards, next_suit="", most=4_000):
        """Whether some way of playing brings all of these home, with that suit in the next row."""
        is_eased = self.draw == 1 and self.redeals is None
        if not (is_eased or self._eased().can_bring_home(cards, next_suit)):
            return False
        cards, waiting, met, row = frozenset(cards), [self], set(), len(self.suits)
        while waiting:
            table, onward = waiting.pop()._settled()
            if table in met or not next_suit.startswith(table.suits[row:][: len(next_suit)]):
                continue
            if cards <= table.home:
                return True
            met.add(table)
            waiting += onward
            if len(met) > most:
                raise TooHard
        return False

    @property
    def left(self):
        return (*self.stock, *(card for pile in self.reserves for card in pile))

    def can_win(self, next_suit=""):
        return self.can_bring_home(self.left, next_suit)

    def _eased(self):
        """An easier game, in which any stock card can be played at any time. In draw three the
        first three never regroup, so they stay a pile."""
        count = min(self.turned or 3, 3) if self.draw > 1 else 0
        piles = (*self.reserves, self.stock[:count])
        return Osmosis(
            self.base, self.suits, self.home, piles, self.stock[count:], 0, None, None, 1
        )

    def _settled(self):
        """After every card that neither picks a suit nor regroups the stock, since a card at home
        only ever lets others in. With it come the tables that each choice then leads to."""
        table, is_free = self, self.draw == 1 and self.redeals is None
        while True:
            cards = table.moves()
            if is_free:
                cards = {*cards, *filter(table.fits, table.stock)}
            harmless = [
                card
                for card in cards
                if not table.picks(card) and (table.draw == 1 or card != table.top)
            ]
            if not harmless:
                break
            for card in harmless:
                table = table.play(card)
        onward = [table.play(card) for card in cards]
        return table, onward if is_free else [*onward, *filter(None, [table.turn()])]


class Columns(NamedTuple):
    rules: Rules
    position: Position

    @property
    def top(self):
        return next(reversed(self.position.talon.waste), None)

    @property
    def stock(self):
        return self.position.talon.waste + self.position.talon.stock

    @property
    def turned(self):
        return len(self.position.talon.waste)

    @property
    def is_won(self):
        return self.position.is_won

    @property
    def home(self):
        return {card for pile in self.position.foundations for card in pile}

    @property
    def next_pass(self):
        return self._replace(position=self.position.with_talon(self.position.talon.rewound))

    def moves(self):
        return [move for move in self.rules.legal_moves(self.position) if move not in TURNS]

    def turn(self):
        return self.play(move) if (move := self.position.talon.move) else None

    def play(self, move):
        return self._replace(position=self.rules.after(self.position, move))

    def can_win(self):
        return _can_win(self)


@cache
def _can_win(table):
    """A win may come from the solver, since playing it out proves it. A loss never does."""
    game = game_at(table.rules.id, table.position)
    for move in solve(game, 2_000).moves:
        game.play(move)
    found = game.is_won or plainly_winnable(table.rules, table.position, 300)
    if found is None:
        raise TooHard
    return found
