"""Why a position is lost, where that can be seen without a search: in Klondike, some card can
never leave the face-down cards under it."""

from osmosis.analysis.columns.kernel.klondike import Klondike
from osmosis.analysis.columns.numbering import numbering_of, table_of
from osmosis.analysis.words import say
from osmosis.engine.cards import Cards
from osmosis.engine.games import klondike
from osmosis.engine.position import Position

_DRAW_ONE = klondike.VARIANTS[0]  # what is stuck here is stuck however the stock is drawn


def explain_loss(position: Position) -> str | None:
    if not (stuck := stuck_cards(position)):
        return None
    card = stuck[0]
    if any(card in column for column in position.columns):
        return say("No play can move the {card}. The cards under it stay buried.", card=card)
    return say("No play can move the face-down {card}. The cards under it stay buried.", card=card)


def stuck_cards(position: Position) -> Cards:
    """The cards that can never leave the face-down cards under them. Face-up ones come first."""
    if not position.face_down:
        return ()
    table, numbers = table_of(_DRAW_ONE, position), numbering_of(_DRAW_ONE, position).numbers
    assert isinstance(table, Klondike)
    stuck, piles = table.stuck(), zip(position.face_down, position.columns, strict=True)
    face_up = [column[0] for hidden, column in piles if hidden]
    face_down = [card for hidden in position.face_down for card in hidden[1:]]
    return tuple(card for card in face_up + face_down if stuck >> numbers[card] & 1)
