"""The one notation for moves: `draw`, `redeal`, a card played home (`7H`), or a card moved, with
all that lies on it, to a column (`7H-3`)."""

from typing import TypeAlias

from osmosis.engine.cards import Card, parse_card
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import tr

Move: TypeAlias = str

DRAW: Move = "draw"
REDEAL: Move = "redeal"
STOCK_MOVES = (DRAW, REDEAL)

_COLUMNS = tuple("1234567")


def to_column(card: Card, column: int) -> Move:
    """The move of a card to a column. Code counts columns from 0, players from 1."""
    return f"{card}-{column + 1}"


def card_of(move: Move) -> Card:
    return move[:2]


def column_of(move: Move) -> int | None:
    """The column that a card's move goes to, or None if the card goes home."""
    return int(move[3]) - 1 if len(move) > 2 else None


def parse_move(text: object) -> Move:
    """A move in any letter case, and with its card in any spelling."""
    if isinstance(text, str):
        word = text.strip().lower()
        if word in STOCK_MOVES:
            return word
        card, dash, column = word.partition("-")
        if not dash or column in _COLUMNS:
            try:
                return parse_card(card) + dash + column
            except BadInput:
                pass
    # Translators: "draw", "redeal" and the cards are what a record holds, and stay as they are.
    raise BadInput(
        tr(
            "{text} is not a move: write draw, redeal, a card like 7H or TS, or a card"
            " and a column like 7H-3",
            text=quoted(text),
        )
    )
