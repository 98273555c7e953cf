"""Cards written as text: a deck in dealing order, or a board listed pile by pile.

Any 52 cards make some deal, so a wrong guess at their order would go unnoticed. Text that could
be read in two ways is therefore refused.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from osmosis.engine.board import Board, BoardError, board_of, deck_of, pile_name
from osmosis.engine.cards import PACK, SUIT_NAMES, Card, Cards, parse_card
from osmosis.engine.errors import BadInput
from osmosis.engine.rules import Rules

_WORD = re.compile(r"""[^\s,;:.|()\[\]<>"'\u2018\u2019\u201c\u201d\u2022*_`=/-]+""")
_SPLIT_CARD = re.compile(r"\b(10|[2-9ATJQK]) +([CDHS]\b|[♣♦♥♠♧♢♡♤])", re.IGNORECASE)
_NO_CARD = re.compile(r"\b(empty|none|[CDHS]-0)\b", re.IGNORECASE)
_LIKE_A_CARD = re.compile(r"(10|[0-9ATJQK])\D[\ufe0e\ufe0f]?", re.IGNORECASE)
_KINDS = {
    "reserve": ("reserve",),
    "column": ("column", "col", "tableau"),
    "foundation": ("foundation", "row", "base", "seed"),
    "stock": ("stock", "talon", "deck", "draw"),
    "waste": ("waste",),
}
_LABEL = re.compile(
    rf"[\W_]*(?:(?:{'|'.join(SUIT_NAMES.values())}) )?(?:(?:"
    + "|".join(f"(?P<{kind}>{'|'.join(names)})" for kind, names in _KINDS.items())
    + r")s?(?![a-z]))? ?(?:(?:pile|stack|card)s?(?![a-z]))?"
    r"[\W_]*(?P<number>[0-9]{1,2}(?![\w♣♦♥♠♧♢♡♤]))?",
    re.IGNORECASE,
)
# Each of these may be what ends a pile, where piles have no labels.
_PILE_ENDS = (r"\n", r"\n\n", r"[\n|;/]", r"[\n,]", r"[\n\t]", r"[\])]")
_KLONDIKE_COLUMNS = [1, 2, 3, 4, 5, 6, 7]
_SAYS_DEALING_ORDER = re.compile(r"dealing order|a round at a time", re.IGNORECASE)
_SAYS_TOP_FIRST = re.compile(
    r"^(?!.*(stock|talon)).*\b(top|face.up)( cards?)?( is| are| comes?)? (first|on the left)",
    re.IGNORECASE | re.MULTILINE,
)


class Line(NamedTuple):
    place: str  # This names the line in messages.
    written: str

    @property
    def text(self) -> str:
        """The line without its comment, which starts at a #."""
        return _SPLIT_CARD.sub(r"\1\2", _NO_CARD.sub("", self.written.partition("#")[0])).strip()


@dataclass
class _Section:
    """A label, and the cards from there to the next label."""

    kind: str | None
    number: int | None
    text: str


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def read_cards(lines: Sequence[Line], rules: Rules) -> list[Card]:
    """The deck, in dealing order, that some lines describe."""
    sections = _sections(_without_prose(lines))
    written = "\n".join(line.written for line in lines)
    piles = [pile for section in sections for pile in _piles(section, rules)]
    if len(piles) == 1 and piles[0][0] in (None, "stock"):
        text = sections[0].text
        is_deck = _is_one_list(text) and not _is_shaped_like_a_board(text, rules)
        if not (is_deck or _SAYS_DEALING_ORDER.search(written)):
            raise BoardError(
                "The cards are grouped like piles, but have no labels. If they are in dealing"
                ' order, put the line "# Dealing order" above them'
            )
        return list(_cards(text))
    if _SAYS_TOP_FIRST.search(written) or _is_top_first(piles):
        raise BoardError("These piles seem to start with their top cards")
    return deck_of(rules, _board(piles))


def _label(line: Line) -> tuple[str | None, int | None, str]:
    """The kind of pile and the number that a line starts with, if any, and the rest of it."""
    label = _LABEL.match(line.text)
    assert label  # Every part of the pattern is optional.
    kind = next((kind for kind in _KINDS if label[kind]), None)
    if not (kind or label["number"]):
        return None, None, line.text
    return kind, int(label["number"]) if label["number"] else None, line.text[label.end() :]


def _without_prose(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines from the first that lists cards to the last, with the labels just above them."""
    words = [words_of(_label(line)[2]) for line in lines]
    listing = [
        index
        for index, each in enumerate(words)
        if 2 * sum(bool(_LIKE_A_CARD.fullmatch(word)) for word in each) > len(each)
    ]
    if not listing:
        return lines
    first = listing[0]
    while first and not words[first - 1]:
        first -= 1
    return lines[first : listing[-1] + 1]


def _sections(lines: Sequence[Line]) -> list[_Section]:
    """Every section that has cards. A line without a label goes on with the one above."""
    sections = [_Section(None, None, "")]
    for line in lines:
        kind, number, rest = _label(line)
        try:
            _cards(rest)
        except BadInput as error:
            garbled = "" if str(error).isascii() else ". If the line looks right, save it as UTF-8"
            raise BoardError(f"{line.place}: {error}{garbled}") from None
        if kind or number is not None:
            sections.append(_Section(kind, number, rest))
        else:
            sections[-1].text += f"\n{rest}"
    return [section for section in sections if words_of(section.text)]


def _piles(section: _Section, rules: Rules) -> Iterator[tuple[str | None, str]]:
    """The id and the text of each pile in a section. The id is None where nothing tells it."""
    kind, number, text = section.kind, section.number, section.text
    dealt = board_of(rules, PACK)
    if kind in ("stock", "waste"):
        number = None  # It can only be a count of the cards.
    if number is not None:
        yield f"{kind or ('column' if 'column-1' in dealt else 'reserve')}-{number}", text
    elif kind in (None, "column", "stock") and (found := _klondike_piles(text)):
        yield from found
    elif kind == "column" and len(dealt.get("column-2", ())) == 1:  # Canfield's have a card each.
        yield from ((f"column-{at}", word) for at, word in enumerate(words_of(text), 1))
    else:
        yield kind if kind in (None, "stock", "waste") else f"{kind}-1", text


def _klondike_piles(text: str) -> list[tuple[str, str]]:
    """Klondike's columns need no labels, since their sizes tell them apart. The rest is stock."""
    count = len(_KLONDIKE_COLUMNS)
    for groups in chain(_groupings(text), _groupings_by_joint(text)):
        sizes = [len(words_of(group)) for group in groups]
        for at in range(len(groups)):
            if sizes[at : at + count] == _KLONDIKE_COLUMNS:
                columns = [(f"column-{n}", groups[at + n - 1]) for n in _KLONDIKE_COLUMNS]
                around = (groups[:at], groups[at + count :])
                return columns + [("stock", " ".join(rest)) for rest in around if rest]
    return []


def _groupings(text: str) -> Iterator[list[str]]:
    for end in _PILE_ENDS:
        yield [group for group in re.split(end, text) if words_of(group)]


def _groupings_by_joint(text: str) -> Iterator[list[str]]:
    """The text, cut in turn at each sign or gap that its writer put between two cards."""
    joints = [(left.end(), right.start()) for left, right in pairwise(_WORD.finditer(text))]
    if len(joints) >= len(PACK):
        return  # Too many cards are refused later, and cutting a long text is slow.
    for sign in dict.fromkeys(text[start:end] for start, end in joints):
        cuts = [end for start, end in joints if text[start:end] == sign]
        yield [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _is_shaped_like_a_board(text: str, rules: Rules) -> bool:
    """Whether some cards are marked as face down, or the groups have the sizes of the piles."""
    dealt = board_of(rules, PACK)
    stock = len(dealt.pop("stock"))
    piles = Counter(len(cards) for cards in dealt.values() if cards)
    halves = Counter([stock, len(PACK) - stock])
    return 0 < text.count("<") < len(PACK) or any(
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


def _is_top_first(piles: Sequence[tuple[str | None, str]]) -> bool:
    """Whether marks or letter case set the first card of each long pile apart, as if face up."""
    apart = []
    for pile, text in piles:
        joints = [
            (
                re.sub(r"\s+", " ", text[left.end() : right.start()]),
                left[0][-1].islower() == right[0][-1].islower(),
            )
            for left, right in pairwise(_WORD.finditer(text))
        ]
        if pile != "stock" and len(joints) > 2:
            apart.append(joints[0] not in joints[1:] and len(set(joints[1:])) == 1)
    return bool(apart) and all(apart)


def _board(piles: Sequence[tuple[str | None, str]]) -> Board:
    board: Board = {}
    for pile, text in piles:
        if pile is None:
            raise BoardError(f"The pile that starts with {_cards(text)[0]} has no label")
        if pile in board:
            raise BoardError(f"This board lists {pile_name(pile)} twice")
        board[pile] = _cards(text)
    return board


def _cards(text: str) -> Cards:
    return tuple(map(parse_card, words_of(text)))
