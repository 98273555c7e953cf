"""A deal as it lies on the table, pile by pile, and the deck that deals it so."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from osmosis.engine.cards import PACK, Card, Cards
from osmosis.engine.errors import BadInput
from osmosis.engine.rules import Rules

# The cards of the piles, by id. Each runs bottom to top, but the stock in drawing order.
Board: TypeAlias = dict[str, Cards]


class BoardError(BadInput):
    """Cards that are not laid out as the game deals them."""


def board_of(rules: Rules, deck: Cards) -> Board:
    position = rules.deal(deck)
    hiding = rules.dealt_piles(position)
    piles = {
        pile.id: hiding.get(pile.id) or tuple(filter(None, pile.cards))
        for pile in rules.own_piles(position)
    }
    return {**piles, "stock": position.talon.stock}


def deck_of(rules: Rules, board: Mapping[str, Sequence[Card]]) -> list[Card]:
    """Deals a pack in order to see where each card lands, and so undoes any game's deal."""
    model = board_of(rules, PACK)
    lying: dict[Card, Card] = {}
    for pile in (*board, *model):
        cards, places = board.get(pile, ()), model.get(pile, ())
        if len(cards) != len(places):
            raise BoardError(
                f"{rules.game} deals {_count(places)} to {pile_name(pile)}, but this board has"
                f" {_count(cards)} there"
            )
        lying.update(zip(places, cards, strict=True))
    return [lying[place] for place in PACK]


def _count(cards: Sequence[Card]) -> str:
    return "1 card" if len(cards) == 1 else f"{len(cards) or 'no'} cards"


def pile_name(pile: str) -> str:
    return pile.replace("-", " ") if "-" in pile else f"the {pile}"
