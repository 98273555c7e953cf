"""A position of Canfield or Klondike as its player knows it."""

from collections.abc import Iterable

from osmosis.analysis.columns.kernel.known import FACE_DOWN, NO_LIMIT, UNSEEN, Known
from osmosis.analysis.columns.numbering import numbering_of
from osmosis.analysis.kernel.bits import set_of
from osmosis.engine.cards import Card, Cards
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.position import Piles, Position
from osmosis.engine.talon import Talon
from osmosis.engine.view import Memory, Shown, View

STAND_IN: Card = "??"


def as_seen(view: View, memory: Memory) -> Position:
    """The position, with a stand-in for each card that has not been seen."""

    def filled(cards: Shown) -> Cards:
        return tuple(card or STAND_IN for card in cards)

    def remembered(kind: str) -> Piles:
        return tuple(filled(memory[pile.id]) for pile in view.piles if pile.kind == kind)

    columns = [pile for pile in view.piles if pile.kind == "column"]
    return Position(
        talon=Talon(filled(memory["stock"][::-1]), filled(memory["waste"]), 0, view.redeals),
        foundations=remembered("foundation"),
        reserves=remembered("reserve"),
        columns=tuple(tuple(filter(None, pile.cards)) for pile in columns),
        face_down=tuple(filled(memory[pile.id][: pile.cards.count(None)]) for pile in columns),
    )


def known_table(rules: ColumnRules, position: Position) -> Known:
    numbers = numbering_of(rules, position).numbers

    def encoded(cards: Iterable[Card], plus: int = 0) -> bytes:
        return bytes(numbers.get(card, UNSEEN) + plus for card in cards)

    face_down = position.face_down or ((),) * len(position.columns)
    piles = zip(face_down, position.columns, strict=True)
    return Known(
        is_canfield=bool(position.reserves),
        draw=rules.draw,
        columns=[encoded(under, FACE_DOWN) + encoded(column) for under, column in piles],
        reserve=b"".join(map(encoded, position.reserves)),
        talon=encoded(position.talon.waste + position.talon.stock),
        waste=len(position.talon.waste),
        home=set_of(b"".join(map(encoded, position.foundations))),
        buried=sum(map(len, position.buried)),
        redeals=NO_LIMIT if position.talon.redeals is None else position.talon.redeals,
    )
