"""How cards build in Canfield and Klondike: up in suit at home, down by colour in the columns."""

from functools import cache

from osmosis.engine.cards import BLACK, PACK, RANKS, RED, SUITS, Card, Cards, rank_of, suit_of
from osmosis.engine.position import Piles


def is_red(card: Card) -> bool:
    return suit_of(card) in RED


def shifted(card: Card, steps: int) -> Card:
    """The card of the same suit some ranks higher or lower, wrapping between king and ace."""
    return RANKS[(RANKS.index(rank_of(card)) + steps) % len(RANKS)] + suit_of(card)


@cache
def builds_on(card: Card) -> Cards:
    """The two cards that are one rank lower and of the other colour."""
    rank = rank_of(shifted(card, -1))
    return tuple(rank + suit for suit in (BLACK if is_red(card) else RED))


def next_home(foundations: Piles, base: str) -> dict[Card, int]:
    """The next card of each unfinished suit, and the foundation that it would go to."""
    wanted = {}
    if () in foundations:
        started = {suit_of(pile[0]) for pile in foundations if pile}
        wanted = {base + suit: foundations.index(()) for suit in SUITS if suit not in started}
    for index, pile in enumerate(foundations):
        if 0 < len(pile) < len(RANKS):
            wanted[_NEXT_IN_SUIT[pile[-1]]] = index
    return wanted


def is_home(foundations: Piles, card: Card) -> bool:
    return any(card in pile for pile in foundations)


_NEXT_IN_SUIT = {card: shifted(card, 1) for card in PACK}
