"""Why a position is lost, where that can be seen without a search: in Klondike, some card can
never leave the face-down cards under it."""

from osmosis.analysis.analyst import Cause
from osmosis.analysis.columns.kernel.klondike import Klondike
from osmosis.analysis.columns.numbering import numbering_of, table_of
from osmosis.analysis.words import the
from osmosis.engine.cards import Card, Cards, card_name
from osmosis.engine.games import klondike
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.moves import Move
from osmosis.engine.position import Position

_DRAW_ONE = klondike.VARIANTS[0]  # what is stuck here is stuck however the stock is drawn


def explain_loss(position: Position) -> str | None:
    stuck = _stuck(position)
    return _words("No", position, stuck[0]) if stuck else None


def cause(rules: ColumnRules, position: Position, move: Move | None, _: int) -> Cause | None:
    after = rules.after(position, move) if move else position
    if not (stuck := _stuck(after)):
        return None
    return Cause(_words("After that, no" if move else "No", after, stuck[0]), {}, cards=stuck)


def _words(start: str, position: Position, card: Card) -> str:
    is_shown = any(card in column for column in position.columns)
    name = the(card) if is_shown else f"the face-down {card_name(card)}"
    return f"{start} play can move {name}. The cards under it stay buried."


def _stuck(position: Position) -> Cards:
    """The cards that can never leave the face-down cards under them. Face-up ones come first."""
    if not position.face_down:
        return ()
    table, numbers = table_of(_DRAW_ONE, position), numbering_of(_DRAW_ONE, position).numbers
    assert isinstance(table, Klondike)
    stuck, piles = table.stuck(), zip(position.face_down, position.columns, strict=True)
    face_up = [column[0] for hidden, column in piles if hidden]
    face_down = [card for hidden in position.face_down for card in hidden[1:]]
    return tuple(card for card in face_up + face_down if stuck >> numbers[card] & 1)
