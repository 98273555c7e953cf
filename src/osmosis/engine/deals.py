"""Decks in dealing order, from a deal number or from given cards.

Deal numbers give the layouts that PySolFC gives. Stored games and shared links rest on them, so
these shuffles must never change.
"""

import random
import re
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from osmosis.engine.cards import PACK, RANKS, Cards, card_name, parse_card
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import listed, sentences, tr, trc, trn

LAST_DEAL = 10**20 - 1

_FIRST_LONG_DEAL = 32000
_SUIT_BY_SUIT = tuple(rank + suit for suit in "CSHD" for rank in RANKS)
_PLACES = range(51, 0, -1)

# As PySolFC shows it, and with the punctuation that clings to a link at the end of a sentence.
_WRITTEN = re.compile(
    r"#?\s*(?P<ms>ms)?(?P<digits>[0-9](?:[\s,._\u2010-\u2013-]?[0-9]){0,39})[.,;!?)]*",
    re.IGNORECASE,
)


def parse_deal(deal: object) -> int:
    """A deal number, given as an integer or as text. docs/rules.md lists the forms."""
    number = _read_number(deal) if isinstance(deal, str) else deal
    if isinstance(number, int) and not isinstance(number, bool) and 1 <= number <= LAST_DEAL:
        return number
    raise BadInput(
        tr(
            "{text} is not a deal number: use a whole number from 1 up, of at most 20 digits",
            text=quoted(deal),
        )
    )


def _read_number(text: str) -> int | None:
    written = _WRITTEN.fullmatch(text.strip())
    if not written:
        return None
    number = int(re.sub("[^0-9]", "", written["digits"]))
    if not _is_evenly_grouped(written["digits"]):
        raise BadInput(
            tr(
                "{text} is not a deal number: its digits are grouped like a fraction, a range"
                " or a list. If you mean deal {deal}, write that",
                text=quoted(text),
                deal=str(number),
            )
        )
    if written["ms"] and number >= _FIRST_LONG_DEAL:
        raise BadInput(
            tr(
                "{text} cannot be dealt here: in PySolFC it has other cards than deal {deal}."
                " The two agree only up to ms{last}",
                text=quoted(text),
                deal=str(number),
                last=str(_FIRST_LONG_DEAL - 1),
            )
        )
    return number


def _is_evenly_grouped(digits: str) -> bool:
    """PySolFC drops every separator, but whoever writes 4.0 or 1-100 does not mean 40 or 1100."""
    first, *rest = map(len, re.split("[^0-9]", digits))
    separators = set(re.findall("[^0-9]", digits))
    in_thousands = re.fullmatch(r"[0-9]{1,3}([\s,._][0-9]{3})*", digits)
    in_blocks = first >= 3 and set(rest) <= {first}
    return len(separators) <= 1 and bool(in_thousands or in_blocks)


def random_deal() -> int:
    """Any deal with a number short enough to read out to a friend."""
    return 1 + secrets.randbelow(999_999_999)


def shuffled(deal: int) -> Cards:
    if deal < _FIRST_LONG_DEAL:
        cards, partners = list(PACK), _short_deal_partners(deal)
    else:
        cards, partners = list(_SUIT_BY_SUIT), _long_deal_partners(deal)
    for place, partner in zip(_PLACES, partners, strict=True):
        cards[place], cards[partner] = cards[partner], cards[place]
    return tuple(reversed(cards))


def _short_deal_partners(state: int) -> Iterator[int]:
    for place in _PLACES:
        state = (state * 214013 + 2531011) % 2**31
        yield (state >> 16) % (place + 1)


def _long_deal_partners(deal: int) -> Iterator[int]:
    # Of Random's methods, Python promises to keep only random() the same between versions.
    fraction = random.Random(deal).random
    return (int(fraction() * (place + 1)) for place in _PLACES)


def parse_deck(cards: object) -> Cards:
    """A list of cards, checked to hold each of the 52 once."""
    if isinstance(cards, str | bytes) or not isinstance(cards, Iterable):
        raise BadInput('A deck is a list of 52 cards, like ["JD", "2D", ...]')
    deck = tuple(map(parse_card, cards))
    counts = Counter(deck)
    repeated = [card for card in PACK if counts[card] > 1]
    missing = [card for card in PACK if not counts[card]]
    faults = []
    if len(deck) != len(PACK):
        faults.append(
            trn("The deck has {n} card, not 52", "The deck has {n} cards, not 52", len(deck))
        )
    if repeated:
        faults.append(tr("Repeated in the deck: {cards}", cards=some_of(repeated)))
    if missing:
        faults.append(tr("Missing from the deck: {cards}", cards=some_of(missing)))
    if faults:
        raise BadInput(sentences(*faults, last_stop=False))
    return deck


def some_of(cards: Sequence[str], limit: int = 6) -> str:
    names = [
        trc("in a list of cards", "the {card} ({code})", card=card_name(card), code=card)
        for card in cards[:limit]
    ]
    if (rest := len(cards) - limit) > 0:
        # Translators: ends a list of cards, as in "the 2 of clubs (2C) and 46 more".
        names.append(trn("{n} more", "{n} more", rest))
    return listed(names)
