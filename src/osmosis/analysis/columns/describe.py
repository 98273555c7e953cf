"""What kind of move a move is, for the hints and the review to put in words."""

from osmosis.analysis.analyst import Described
from osmosis.engine.games.building import is_home
from osmosis.engine.moves import DRAW, STOCK_MOVES, Move, card_of, column_of
from osmosis.engine.position import Position


def describe(position: Position, move: Move) -> Described:
    if move in STOCK_MOVES:
        return Described("draw" if move == DRAW else "redeal")
    card, column = card_of(move), column_of(move)
    if column is None:
        return Described("home", card)
    if not (cards := position.columns[column]):
        return Described("space", card)
    return Described("back" if is_home(position.foundations, card) else "onto", card, cards[-1])
