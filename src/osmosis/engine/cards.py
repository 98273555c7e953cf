"""Cards and their names. A card is text, rank then suit: `7H`, `TS`."""

from collections.abc import Callable
from typing import TypeAlias

from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import Term, cached_per_language, term, tr

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RED, BLACK = "DH", "CS"
PACK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
# As the text of a position writes them. A message uses `suit_name`.
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_SUITS: dict[str, Callable[[], Term]] = {
    "C": lambda: term("suit", "clubs"),
    "D": lambda: term("suit", "diamonds"),
    "H": lambda: term("suit", "hearts"),
    "S": lambda: term("suit", "spades"),
}
_RANKS: dict[str, Callable[[], Term]] = {
    "A": lambda: term("rank", "ace|a=an ace"),
    "2": lambda: term("rank", "2|a=a 2"),
    "3": lambda: term("rank", "3|a=a 3"),
    "4": lambda: term("rank", "4|a=a 4"),
    "5": lambda: term("rank", "5|a=a 5"),
    "6": lambda: term("rank", "6|a=a 6"),
    "7": lambda: term("rank", "7|a=a 7"),
    "8": lambda: term("rank", "8|a=an 8"),
    "9": lambda: term("rank", "9|a=a 9"),
    "T": lambda: term("rank", "10|a=a 10"),
    "J": lambda: term("rank", "jack|a=a jack"),
    "Q": lambda: term("rank", "queen|a=a queen"),
    "K": lambda: term("rank", "king|a=a king"),
}
_CARDS: dict[str, Callable[[Term], Term]] = {
    "A": lambda suit: term("card", "ace of {suit}", suit=suit),
    "2": lambda suit: term("card", "2 of {suit}", suit=suit),
    "3": lambda suit: term("card", "3 of {suit}", suit=suit),
    "4": lambda suit: term("card", "4 of {suit}", suit=suit),
    "5": lambda suit: term("card", "5 of {suit}", suit=suit),
    "6": lambda suit: term("card", "6 of {suit}", suit=suit),
    "7": lambda suit: term("card", "7 of {suit}", suit=suit),
    "8": lambda suit: term("card", "8 of {suit}", suit=suit),
    "9": lambda suit: term("card", "9 of {suit}", suit=suit),
    "T": lambda suit: term("card", "10 of {suit}", suit=suit),
    "J": lambda suit: term("card", "jack of {suit}", suit=suit),
    "Q": lambda suit: term("card", "queen of {suit}", suit=suit),
    "K": lambda suit: term("card", "king of {suit}", suit=suit),
}
_SIGN_TO_SUIT = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")  # drops emoji selectors too


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]


def ranks_from(base: str) -> str:
    """All thirteen ranks going up from `base`, wrapping from king to ace."""
    start = RANKS.index(base)
    return RANKS[start:] + RANKS[:start]


@cached_per_language
def suit_name(suit: str) -> Term:
    return _SUITS[suit]()


@cached_per_language
def rank_name(rank: str) -> Term:
    """In a message, `{rank:a}` gives it with its article: "a 9", "an ace"."""
    return _RANKS[rank]()


@cached_per_language
def card_name(card: Card) -> Term:
    return _CARDS[rank_of(card)](suit_name(suit_of(card)))


def parse_card(text: object) -> Card:
    """A card as people type it: `TH`, `10h` or `10♥`."""
    if isinstance(text, str):
        card = text.strip().upper().translate(_SIGN_TO_SUIT).replace("10", "T")
        if card in PACK:
            return card
    # Translators: 7H and TS are the notation, which is the same in every language.
    raise BadInput(
        tr(
            "{text} is not a card: write the rank and then the suit, like 7H or TS",
            text=quoted(text),
        )
    )
