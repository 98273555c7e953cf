"""Canfield. The rules are set out in docs/rules.md."""

from collections.abc import Iterator
from dataclasses import dataclass

from osmosis.engine.cards import Card, Cards, rank_of
from osmosis.engine.games.building import is_home
from osmosis.engine.games.column_words import column_pile, foundation_piles, why_not
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.language import later
from osmosis.engine.moves import Move
from osmosis.engine.position import Position, replaced
from osmosis.engine.rules import DRAW_THREE
from osmosis.engine.view import Pile, Refusal, pile_id, pile_label, top_shown

_RESERVE = pile_id("reserve", 0)


@dataclass(frozen=True, kw_only=True)
class Canfield(ColumnRules):
    family = "canfield"
    space_needs = later("An empty column takes only a card from the waste")

    def deal(self, deck: Cards) -> Position:
        return Position(
            talon=self.new_talon(deck[18:]),
            foundations=(deck[:1], (), (), ()),
            reserves=(deck[1:14],),
            columns=tuple((card,) for card in reversed(deck[14:18])),
        )

    def base(self, position: Position) -> str:
        return rank_of(position.foundations[0][0])

    def refilled(self, position: Position, column: int) -> Position:
        [reserve] = position.reserves
        columns = replaced(position.columns, column, reserve[-1:])
        return position._replace(reserves=(reserve[:-1],), columns=columns)

    def fills_space(self, source: str, card: Card) -> bool:
        return source == "waste"

    def can_lift(self, position: Position, card: Card) -> bool:
        return not any(card in column[1:-1] for column in position.columns)

    def is_spare(self, position: Position, card: Card) -> bool:
        # Not even a card of the base rank is spare by rights: columns wrap, so it takes cards too.
        return all(is_home(position.foundations, lower) for lower in self.takes(card))

    def exposed(self, position: Position) -> Iterator[tuple[str, Card]]:
        yield from ((_RESERVE, card) for card in position.reserves[0][-1:])
        yield from super().exposed(position)

    def refuse_play(self, position: Position, move: Move) -> Refusal:
        return Refusal(why_not(self, position, move))

    def own_piles(self, position: Position) -> Iterator[Pile]:
        yield Pile(_RESERVE, "reserve", pile_label("reserve"), top_shown(position.reserves[0]))
        yield from foundation_piles(self, position)
        for index in range(len(position.columns)):
            yield column_pile(self, position, index)

    def dealt_piles(self, position: Position) -> dict[str, Cards]:
        return {_RESERVE: position.reserves[0]}


VARIANTS = (
    Canfield(
        id="canfield",
        names=DRAW_THREE,
        description=later(
            "Clear a reserve of thirteen with the help of four columns. Cards turn in threes."
        ),
        draw=3,
    ),
)
