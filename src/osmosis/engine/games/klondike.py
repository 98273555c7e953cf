"""Klondike. The rules are set out in docs/rules.md."""

from collections.abc import Iterator
from dataclasses import dataclass

from osmosis.engine.cards import RANKS, Card, Cards, rank_of
from osmosis.engine.games.building import is_home, next_home
from osmosis.engine.games.column_words import column_pile, foundation_piles, why_not
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.language import later
from osmosis.engine.moves import Move
from osmosis.engine.position import Position, replaced
from osmosis.engine.rules import DRAW_ONE, DRAW_THREE, Variant
from osmosis.engine.view import Pile, Play, Refusal, pile_id

_COLUMNS = 7


@dataclass(frozen=True, kw_only=True)
class Klondike(ColumnRules):
    family = "klondike"
    space_needs = later("An empty column takes only a king")

    def deal(self, deck: Cards) -> Position:
        # Right to left: the face-down cards in ever shorter rounds, then a round face up.
        cards = iter(deck)
        piles: list[Cards] = [()] * _COLUMNS
        for last in (*range(1, _COLUMNS), 0):
            for index in reversed(range(last, _COLUMNS)):
                piles[index] += (next(cards),)
        return Position(
            talon=self.new_talon(tuple(cards)),
            foundations=((), (), (), ()),
            reserves=(),
            face_down=tuple(pile[:-1] for pile in piles),
            columns=tuple(pile[-1:] for pile in piles),
        )

    def base(self, position: Position) -> str:
        return RANKS[0]

    def refilled(self, position: Position, column: int) -> Position:
        under = position.face_down[column]
        return position._replace(
            columns=replaced(position.columns, column, under[-1:]),
            face_down=replaced(position.face_down, column, under[:-1]),
        )

    def fills_space(self, source: str, card: Card) -> bool:
        return rank_of(card) == "K"

    def takes(self, top: Card) -> Cards:
        return () if rank_of(top) == "A" else super().takes(top)

    def is_spare(self, position: Position, card: Card) -> bool:
        # An ace never needs a card to lie on. Above the 2s, what could lie on this card must be
        # home, and so must what could lie on that, since cards may be taken back.
        lower = self.takes(card)
        wanting = (*lower, *self.takes(lower[0])) if rank_of(card) not in "A2" else ()
        return all(is_home(position.foundations, other) for other in wanting)

    def is_pointless(self, position: Position, play: Play) -> bool:
        if play.takes_back:
            return self.is_spare(position, play.card)
        for hidden, column in zip(position.face_down, position.columns, strict=True):
            if play.card in column and not play.goes_home:
                if play.card == column[0]:
                    return rank_of(play.card) == "K" and not hidden  # from one space to another
                # Part of a run can only move to the twin of the card that it lies on, and the two
                # take the same cards. So nothing is gained unless the uncovered one can go home.
                uncovered = column[column.index(play.card) - 1]
                return uncovered not in next_home(position.foundations, self.base(position))
        return False

    def exposed(self, position: Position) -> Iterator[tuple[str, Card]]:
        yield from super().exposed(position)
        for index, foundation in enumerate(position.foundations):
            if foundation and not position.is_won:
                yield pile_id("foundation", index), foundation[-1]

    def refuse_play(self, position: Position, move: Move) -> Refusal:
        return Refusal(why_not(self, position, move))

    def own_piles(self, position: Position) -> Iterator[Pile]:
        yield from foundation_piles(self, position)
        for index, hidden in enumerate(position.face_down):
            yield column_pile(self, position, index, face_down=len(hidden))

    def dealt_piles(self, position: Position) -> dict[str, Cards]:
        return {
            pile_id("column", index): hidden + position.columns[index]
            for index, hidden in enumerate(position.face_down)
        }


VARIANTS = (
    Klondike(
        id="klondike",
        names=DRAW_ONE,
        description=later("The familiar Solitaire, with cards turned one at a time."),
        draw=1,
        scoring="standard",
    ),
    Klondike(
        id="klondike-3",
        names=DRAW_THREE,
        description=later("The familiar Solitaire, with cards turned in threes."),
        draw=3,
        scoring="standard",
    ),
    Klondike(
        id="klondike-vegas",
        names=Variant(later("Draw one, Vegas"), later("{game}, draw one, Vegas")),
        description=later(
            "One pass through the stock. The deal costs $52, and each card home pays $5."
        ),
        draw=1,
        passes=1,
        scoring="vegas",
    ),
    Klondike(
        id="klondike-3-vegas",
        names=Variant(later("Draw three, Vegas"), later("{game}, draw three, Vegas")),
        description=later(
            "Three passes through the stock. The deal costs $52, and each card home pays $5."
        ),
        draw=3,
        passes=3,
        scoring="vegas",
    ),
)
