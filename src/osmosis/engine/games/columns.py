"""What Canfield and Klondike share. The rules are set out in docs/rules.md."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from osmosis.engine.cards import Card, Cards
from osmosis.engine.games.building import builds_on, next_home
from osmosis.engine.games.tableau_search import TableauSearch
from osmosis.engine.moves import Move, card_of, column_of, to_column
from osmosis.engine.position import Piles, Position, replaced
from osmosis.engine.rules import Rules
from osmosis.engine.view import Play, pile_id


@dataclass(frozen=True, kw_only=True)
class ColumnRules(Rules):
    space_needs: ClassVar[str]  # the English that says what an empty column takes

    @abstractmethod
    def base(self, position: Position) -> str:
        """The rank that starts a foundation."""

    @abstractmethod
    def refilled(self, position: Position, column: int) -> Position:
        """The position once an empty column has taken a buried card, if there is one for it."""

    @abstractmethod
    def fills_space(self, source: str, card: Card) -> bool:
        """Whether an empty column takes this card from this pile."""

    @abstractmethod
    def is_spare(self, position: Position, card: Card) -> bool:
        """Whether a card that can go home is of no more use in the columns."""

    def takes(self, top: Card) -> Cards:
        """The cards that may be laid on the top card of a column."""
        return builds_on(top)

    def can_lift(self, position: Position, card: Card) -> bool:
        """Whether an exposed card may be moved with all that lies on it."""
        return True

    def exposed(self, position: Position) -> Iterator[tuple[str, Card]]:
        for index, column in enumerate(position.columns):
            source = pile_id("column", index)
            for card in column:
                yield source, card
        if position.talon.waste:
            yield "waste", position.talon.waste[-1]

    def plays(self, position: Position) -> Iterator[Play]:
        return self.plays_of(position, self.exposed(position))

    def accepts(self, position: Position, cards: Iterable[Card]) -> list[Play]:
        """The plays that these cards would have, each from the top of the waste."""
        return list(self.plays_of(position, (("waste", card) for card in cards)))

    def plays_of(self, position: Position, cards: Iterable[tuple[str, Card]]) -> Iterator[Play]:
        """The plays of some exposed cards, each given with its pile's id. Home comes first."""
        columns = position.columns
        homes = next_home(position.foundations, self.base(position))
        places: dict[Card, list[int]] = {}
        for index, column in enumerate(columns):
            for card in self.takes(column[-1]) if column else ():
                places.setdefault(card, []).append(index)
        spaces = [index for index, column in enumerate(columns) if not column]
        for source, card in cards:
            if card in homes and not covered(columns, card):
                yield Play(card, card, source, pile_id("foundation", homes[card]))
            targets = places.get(card, [])
            if spaces and self.fills_space(source, card):
                targets = targets + spaces
            for index in targets:
                if card not in columns[index] and self.can_lift(position, card):
                    yield Play(to_column(card, index), card, source, pile_id("column", index))

    def after_play(self, position: Position, move: Move) -> Position:
        card, target = card_of(move), column_of(move)
        run = next((c[c.index(card) :] for c in position.columns if card in c), (card,))
        talon = position.talon.taken() if card in position.talon.waste else position.talon
        foundations = _without(position.foundations, card)
        reserves = _without(position.reserves, card)
        columns = _without(position.columns, card)
        if target is None:
            home = next_home(foundations, self.base(position))[card]
            foundations = replaced(foundations, home, foundations[home] + run)
        else:
            columns = replaced(columns, target, columns[target] + run)
        after = Position(talon, foundations, reserves, columns, position.face_down)
        for index, column in enumerate(columns):
            if not column:
                after = self.refilled(after, index)
        return after

    def is_stuck(self, position: Position) -> bool:
        # Every win takes all the cards out of the stock and the buried piles, and then home. Where
        # no moving about makes a start on any of that, the game is lost whatever is hidden.
        within_reach = position.talon.within_reach(self.draw)
        for taking_back in (False, True):
            tableaus = TableauSearch(self, position, taking_back=taking_back)
            for tableau in tableaus:
                scores = tableau.position.cards_home > position.cards_home
                if tableau.digs or scores or self.accepts(tableau.position, within_reach):
                    return False
        return tableaus.is_complete and not position.is_won

    def is_safe(self, position: Position, play: Play) -> bool:
        # Taking a card from a stock that is drawn in threes regroups the cards behind it.
        regroups = play.source == "waste" and self.draw > 1
        return play.goes_home and not regroups and self.is_spare(position, play.card)

    def has_no_decisions(self, position: Position, seen: frozenset[Card]) -> bool:
        order_matters = self.draw > 1 or self.passes
        stock_is_known = not order_matters or seen.issuperset(position.talon.stock)
        return stock_is_known and all(map(seen.issuperset, position.buried))


def covered(columns: Piles, card: Card) -> bool:
    """Whether other cards of a column lie on this one."""
    return any(card in column[:-1] for column in columns)


def _without(piles: Piles, card: Card) -> Piles:
    """The piles after a card is lifted from one of them, with all that lies on it."""
    return tuple(pile[: pile.index(card)] if card in pile else pile for pile in piles)
