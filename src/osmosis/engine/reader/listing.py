"""Which cards a text lists for each pile, or the deck that it lists in dealing order.

Any 52 cards make some deal, so a wrong guess at their order would go unnoticed. Text that could
be read in two ways is therefore refused.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count, pairwise, takewhile
from typing import NamedTuple, TypeAlias

from osmosis.engine.board import UNSEEN, dealt_board
from osmosis.engine.cards import PACK, Cards, suit_of
from osmosis.engine.errors import BadInput
from osmosis.engine.games.building import builds_on
from osmosis.engine.language import sentences, tr
from osmosis.engine.reader.words import (
    COUNT,
    EMPTY,
    SPENT,
    WORD,
    Line,
    Unclear,
    card_words,
    cards_in,
    without_remarks,
    words_of,
)
from osmosis.engine.rules import Rules
from osmosis.engine.view import pile_name

# Each of these may be what ends a pile, where piles have no labels.
_PILE_ENDS = (r"\n", r"\n\n", r"[\n|;/]", r"[\n,]", r"[\n\t]", r"[\])]")
_KLONDIKE_COLUMNS = [1, 2, 3, 4, 5, 6, 7]
_TALON = ("stock", "waste")
_SAYS_DEALING_ORDER = re.compile(r"dealing order|a round at a time", re.IGNORECASE)
_SAYS_TOP_FIRST = re.compile(
    r"^(?!.*(stock|talon)).*\b(top|face.up)( cards?)?( is| are| comes?)? (first|on the left)",
    re.IGNORECASE | re.MULTILINE,
)

_Pile: TypeAlias = tuple[str | None, str]  # its id, if anything tells it, and its text


class Listing(NamedTuple):
    piles: dict[str, Cards]  # only those that the text names; a deck is the one pile "deck"
    covered: dict[str, int]  # how many of a pile's first cards are marked as lying under the rest
    passes_left: int | None = None
    guessed: Cards = ()


def read_listing(lines: Sequence[Line], written: str, rules: Rules) -> Listing:
    """`written` is the whole text, whose comments and prose may say how to read the lines."""
    sections = _sections(_without_prose(lines))
    piles = list(_piles(sections, rules))
    filled = [(pile, text) for pile, text in piles if card_words(text)]
    if len(filled) == 1 and filled[0][0] in (None, "stock") and UNSEEN not in filled[0][1]:
        return Listing({"deck": _deck(without_remarks(filled[0][1]), written, rules)}, {})
    if _SAYS_TOP_FIRST.search(written) or _is_top_first(filled):
        raise Unclear(tr("These piles seem to start with their top cards"))
    board: dict[str, Cards] = {pile: () for pile in dealt_board(rules) if pile in dict(piles)}
    for pile, text in filled:
        if pile is None:
            raise Unclear(
                tr("The pile that starts with {code} has no label", code=cards_in(text)[0])
            )
        if board.get(pile):
            raise Unclear(tr("This board lists {pile:the} twice", pile=pile_name(pile)))
        board[pile] = cards_in(text)
    covered = {pile: under for pile, text in filled if pile and (under := _covered(text))}
    passes = next((line.number for line in lines if line.kind == "passes"), None)
    guessed = board.pop("guessed", ())
    return Listing(board, covered, passes, guessed)


def _deck(text: str, written: str, rules: Rules) -> Cards:
    is_deck = _is_one_list(text) and not _is_shaped_like_a_board(text, rules)
    if not (is_deck or _SAYS_DEALING_ORDER.search(written)):
        raise Unclear(
            # Translators: the quoted words are typed in English, so they stay as they are.
            tr(
                "The cards are grouped like piles, but have no labels. If they are in dealing"
                ' order, put the line "# Dealing order" above them'
            )
        )
    return cards_in(text)


def _without_prose(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines from the first that lists cards to the last, with the bare labels around them."""
    listing = [index for index, line in enumerate(lines) if line.lists_cards]
    if not listing:
        return lines
    first, end = listing[0], listing[-1] + 1
    while first and not lines[first - 1].words:
        first -= 1
    while end < len(lines) and not lines[end].words:
        end += 1
    return lines[first:end]


def _sections(lines: Sequence[Line]) -> list[Line]:
    """Each label, with the text from there to the next."""
    sections = [Line("", None, None, "")]
    for line in lines:
        _check_cards(line)
        if line.has_label:
            sections.append(line)
        else:
            sections[-1] = sections[-1]._replace(text=f"{sections[-1].text}\n{line.text}")
    return list(map(_with_counted_cards, sections))


def _check_cards(line: Line) -> None:
    for word in line.words:
        try:
            cards_in(word)
        except BadInput as error:
            # Translators: a place, such as "Line 3 of the text", and a sentence on what is wrong.
            fault = tr("{place}: {fault}", place=line.place, fault=error)
            advice = "" if word.isascii() else tr("If the line looks right, save it as UTF-8")
            raise Unclear(sentences(fault, advice, last_stop=False)) from None


def _with_counted_cards(section: Line) -> Line:
    """A count with no cards, as in "Stock: 32 cards" or "Stock: 32", stands for unseen ones."""
    said = COUNT.search(section.text)
    number = section.number if section.kind in _TALON else None
    size = int(said[1]) if said else number
    if section.words or not section.has_label or size is None:
        return section
    return section._replace(text=f"{UNSEEN} " * size or "empty")


def _piles(sections: Sequence[Line], rules: Rules) -> Iterator[_Pile]:
    dealt = dealt_board(rules)
    numbered = {each.number for each in sections if each.kind == "foundation"}
    free_foundations = (f"foundation-{n}" for n in count(1) if n not in numbered)
    for section in sections:
        _, kind, number, text, names_a_suit = section
        if kind in (*_TALON, "guessed"):
            number = None  # It can only be a count of the cards.
        if kind == "passes" and not section.words:
            continue
        if number is not None:
            yield f"{kind or ('column' if 'column-1' in dealt else 'reserve')}-{number}", text
        elif kind == "foundation":
            suits = [text] if names_a_suit else _by_suit(cards_in(text))
            yield from ((next(free_foundations), cards) for cards in suits if card_words(cards))
        elif not (section.words or EMPTY.search(text)):
            continue  # A heading, or a stock that is left out.
        elif kind in (None, "column", "stock") and (found := _klondike_piles(text)):
            yield from found
        elif kind == "column" and len(dealt.get("column-2", ())) == 1:  # Canfield deals one each.
            yield from ((f"column-{at}", word) for at, word in enumerate(section.words, 1))
        else:
            yield f"{kind}-1" if kind in ("reserve", "column") else kind, text


def _by_suit(cards: Cards) -> list[str]:
    suits = dict.fromkeys(map(suit_of, cards))
    return [" ".join(card for card in cards if suit_of(card) == suit) for suit in suits]


def _covered(text: str) -> int:
    """How many of a pile's first cards are set apart by a bar, by brackets or by lower case."""
    is_spent, text = SPENT.search(text), without_remarks(text)
    words = words_of(text)
    if is_spent:
        return len(words)
    *joints, tail = WORD.split(text)[1:]
    bars = [at for at, joint in enumerate(joints, 1) if "|" in joint]
    closed = [at for at, joint in enumerate(joints, 1) if set(joint) & set(">)]") - set(tail)]
    if len(bars) == 1 or closed:
        return max(bars if len(bars) == 1 else closed)
    lower = list(takewhile(lambda word: word[-1].islower(), words))
    return len(lower) if words[-1][-1].isupper() else 0


def _klondike_piles(text: str) -> list[tuple[str, str]]:
    """Klondike's columns need no labels, since their sizes tell them apart. The rest is stock."""
    text, columns = without_remarks(text), len(_KLONDIKE_COLUMNS)
    for groups in chain(_groupings(text), _groupings_by_joint(text)):
        sizes = [len(words_of(group)) for group in groups]
        for at in range(len(groups)):
            if sizes[at : at + columns] == _KLONDIKE_COLUMNS:
                found = [(f"column-{n}", groups[at + n - 1]) for n in _KLONDIKE_COLUMNS]
                around = (groups[:at], groups[at + columns :])
                return found + [("stock", " ".join(rest)) for rest in around if rest]
    return []


def _groupings(text: str) -> Iterator[list[str]]:
    for end in _PILE_ENDS:
        yield [group for group in re.split(end, text) if words_of(group)]


def _groupings_by_joint(text: str) -> Iterator[list[str]]:
    """The text, cut in turn at each sign or gap that its writer put between two cards."""
    joints = [(left.end(), right.start()) for left, right in pairwise(WORD.finditer(text))]
    if len(joints) >= len(PACK):
        return  # Too many cards are refused later, and cutting a long text is slow.
    for sign in dict.fromkeys(text[start:end] for start, end in joints):
        cuts = [end for start, end in joints if text[start:end] == sign]
        yield [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _is_shaped_like_a_board(text: str, rules: Rules) -> bool:
    """Whether some cards are marked as face down, or the groups have the sizes of the piles."""
    dealt = dealt_board(rules)
    stock = len(dealt["stock"])
    piles = Counter(len(cards) for pile, cards in dealt.items() if cards and pile != "stock")
    halves = Counter([stock, len(PACK) - stock])
    return 0 < text.count("<") < len(PACK) - 1 or any(
        (sizes := Counter(len(words_of(group)) for group in groups)) >= piles or sizes == halves
        for groups in _groupings_by_joint(text)
    )


def _is_one_list(text: str) -> bool:
    """Whether the groups are as even as wrapping leaves them. The last may be short."""
    for groups in _groupings(text):
        *full, last = (len(words_of(group)) for group in groups)
        if full and max(*full, last) - min(full) > max(min(full) // 4, 1):
            return False
    return True


def _is_top_first(piles: Sequence[_Pile]) -> bool:
    """Whether marks or letter case set the first card of each long pile apart, as if face up."""
    apart = []
    for pile, written in piles:
        text, cards = without_remarks(written), cards_in(written)
        joints = [
            (
                re.sub(r"\s+", " ", text[left.end() : right.start()]),
                left[0][-1].islower() == right[0][-1].islower(),
            )
            for left, right in pairwise(WORD.finditer(text))
        ]
        hides_cards = pile is None or pile.startswith(("reserve", "column"))
        is_over_one_card = "column" in str(pile) and run_start(cards) <= 1
        if hides_cards and len(joints) > 2 and cards[0] != UNSEEN and not is_over_one_card:
            apart.append(joints[0] not in joints[1:] and len(set(joints[1:])) == 1)
    return bool(apart) and all(apart)


def run_start(column: Cards) -> int:
    """Where the longest run at the top of a column starts."""
    breaks = (
        at
        for at, (under, over) in enumerate(pairwise(column), 1)
        if under == UNSEEN or over not in builds_on(under)
    )
    return max(breaks, default=0)
