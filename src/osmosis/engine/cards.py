"""Cards and their names. A card is text, rank then suit: `7H`, `TS`."""

from collections.abc import Iterable
from typing import TypeAlias

from osmosis.engine.errors import BadInput, quoted

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RED, BLACK = "DH", "CS"
PACK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SIGN_TO_SUIT = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")  # drops emoji selectors too


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]


def ranks_from(base: str) -> str:
    """All thirteen ranks going up from `base`, wrapping from king to ace."""
    start = RANKS.index(base)
    return RANKS[start:] + RANKS[:start]


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def a_rank(rank: str) -> str:
    """A rank with its article: "a 9", "an ace"."""
    return f"{'an' if rank in 'A8' else 'a'} {rank_name(rank)}"


def card_name(card: Card) -> str:
    return f"{rank_name(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Words joined as in a sentence: "3, 9 and king"."""
    *first, final = words
    return f"{', '.join(first)} {last} {final}" if first else final


def parse_card(text: object) -> Card:
    """A card as people type it: `TH`, `10h` or `10♥`."""
    if isinstance(text, str):
        card = text.strip().upper().translate(_SIGN_TO_SUIT).replace("10", "T")
        if card in PACK:
            return card
    raise BadInput(f"{quoted(text)} is not a card: write the rank and then the suit, like 7H or TS")
