"""Cards as they lie on the table, pile by pile, and the deck that deals them so."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from osmosis.engine.cards import PACK, Card, Cards
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules

# The cards of the piles, by id. Each runs bottom to top, but the stock in drawing order.
Board: TypeAlias = dict[str, Cards]

UNSEEN: Card = "??"


def board_of(rules: Rules, position: Position) -> Board:
    hiding = rules.dealt_piles(position)
    piles = {
        pile.id: hiding.get(pile.id) or tuple(filter(None, pile.cards))
        for pile in rules.own_piles(position)
    }
    return {**piles, "stock": position.talon.stock, "waste": position.talon.waste}


@cache
def dealt_board(rules: Rules) -> Mapping[str, Cards]:
    """A pack in order, dealt. It shows which piles a game has, and their sizes."""
    return board_of(rules, rules.deal(PACK))


def is_dealt_shape(rules: Rules, board: Board) -> bool:
    return all(len(board.get(pile, ())) == len(cards) for pile, cards in dealt_board(rules).items())


def deck_of(rules: Rules, position: Position) -> Cards | None:
    """The deck that deals a position, or None if no deck does because moves have been made."""
    if not is_dealt_shape(rules, board := board_of(rules, position)):
        return None
    lying: dict[Card, Card] = {}
    for pile, places in dealt_board(rules).items():
        lying.update(zip(places, board[pile], strict=True))
    deck = tuple(lying[place] for place in PACK)
    return deck if rules.deal(deck) == position else None
