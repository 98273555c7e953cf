"""How promising a table looks: the sum of a weight for each feature that it has.

The sum is the log-odds of a win, in thousandths. Under a limit on passes, it is the log-odds that
a card not yet home will get there. tools/train_coach.py finds the weights.
"""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Final

from osmosis.analysis.columns.kernel.cardsets import CARDS, SUITS, next_home
from osmosis.analysis.columns.kernel.known import FACE_DOWN, NO_LIMIT, UNSEEN, Known
from osmosis.analysis.kernel.bits import count, only

if TYPE_CHECKING:
    from mypy_extensions import i64

# Where a card is. A root is a card that must move to free what is under it, or to leave a space.
_HIDDEN: Final = 0
_WITHIN_REACH: Final = 1
_OUT_OF_REACH: Final = 2
_BARE: Final = 3
_COVERED: Final = 4
_BARE_ROOT: Final = 5
_COVERED_ROOT: Final = 6
_HOME: Final = 7

_PLACES: Final = 7  # for a card that is not home
_PAIRS: Final = 36  # of places, home among them, in no order
_RANKS: Final = 13

# Each kind of feature, and how many there are of it.
FEATURES: Final = {
    "buried cards": 22,
    "cards being turned up": 5,
    "spaces": 8,
    "cards in the stock and waste": 35,
    "playable cards within reach": 6,
    "a column: face-down cards, top unseen": 7 * 2,
    "a card: place, rank": _PLACES * _RANKS,
    "a card: place, cards to go home before it": _PLACES * _RANKS,
    "a card: place, its parents' places": _PLACES * _PAIRS,
    "a king of Klondike: place, spaces": _PLACES * 3,
    "a stock card: use, place in its draw, reach, playable cards before it": 3 * 3 * 2 * 3,
}
LIMITED_FEATURES: Final = {
    **FEATURES,
    "redeals, cards in the stock": 3 * 25,
    "redeals, cards in the waste": 3 * 25,
    "cards home, whether the last pass is over": 53 * 2,
    "a waste card: redeals, use or unseen, depth": 3 * 4 * 4,
}
_SIZES: Final = list(LIMITED_FEATURES.values())
_STARTS: Final = [sum(_SIZES[:kind]) for kind in range(len(_SIZES))]
_BURIED: Final[i64] = _STARTS[0]
_TURNING: Final[i64] = _STARTS[1]
_SPACES: Final[i64] = _STARTS[2]
_TALON: Final[i64] = _STARTS[3]
_PLAYABLE: Final[i64] = _STARTS[4]
_COLUMN: Final[i64] = _STARTS[5]
_RANK: Final[i64] = _STARTS[6]
_DISTANCE: Final[i64] = _STARTS[7]
_PARENTS: Final[i64] = _STARTS[8]
_KING: Final[i64] = _STARTS[9]
_STOCK_CARD: Final[i64] = _STARTS[10]
_STOCK: Final[i64] = _STARTS[11]
_WASTE: Final[i64] = _STARTS[12]
_CARDS_HOME: Final[i64] = _STARTS[13]
_WASTE_CARD: Final[i64] = _STARTS[14]


class Evaluator:
    def __init__(self, weights: list[int]) -> None:
        self.weights = weights

    def worth(self, table: Known) -> i64:
        """The sum or, under a limit, how many cards should be home in the end, in thousandths."""
        total = _Total(self.weights)
        _describe(table, total)
        if table.redeals == NO_LIMIT:
            return total.value
        home = count(table.home)
        share = 1 / (1 + exp(-float(total.value) / 1000))
        return 1000 * home + int(1000 * share * float(CARDS - home))


def features(table: Known) -> list[int]:
    """The numbers of a table's features, each as often as it has it."""
    found = _List()
    _describe(table, found)
    return found.features


class _Notes:
    """Takes the features one by one, since to list them would cost more than to find them."""

    def add(self, feature: i64) -> None:
        raise NotImplementedError


class _Total(_Notes):
    def __init__(self, weights: list[int]) -> None:
        self.weights = weights
        self.value: i64 = 0

    def add(self, feature: i64) -> None:
        self.value += self.weights[feature]


class _List(_Notes):
    def __init__(self) -> None:
        self.features: list[int] = []

    def add(self, feature: i64) -> None:
        self.features.append(feature)


def _describe(table: Known, notes: _Notes) -> None:
    places = [_HIDDEN] * (UNSEEN + 1)
    spaces = _describe_columns(table, notes, places)
    _describe_talon(table, notes, places)
    _describe_cards(table, notes, places, spaces)


def _describe_columns(table: Known, notes: _Notes, places: list[int]) -> i64:
    """Fills in the places of the cards in them and on the reserve, and counts the spaces."""
    spaces: i64 = 0
    turning: i64 = 0
    for column in table.columns:
        if not len(column):
            spaces += 1
            continue
        top: i64 = len(column) - 1
        root: i64 = 0
        while column[root] >= FACE_DOWN:
            root += 1
        for index in range(root, top):
            places[column[index]] = _COVERED
        places[column[top]] = _BARE
        if root or table.is_canfield or column[0] < CARDS - SUITS:
            places[column[root]] = _BARE_ROOT if root == top else _COVERED_ROOT
        is_unseen: i64 = 1 if column[top] == UNSEEN else 0
        turning += is_unseen
        notes.add(_COLUMN + root * 2 + is_unseen)
    if len(table.reserve):
        card = table.reserve[len(table.reserve) - 1]
        places[card] = _BARE_ROOT
        turning += 1 if card == UNSEEN else 0
    notes.add(_BURIED + table.buried)
    notes.add(_TURNING + min(turning, 4))
    notes.add(_SPACES + spaces)
    return spaces


def _describe_talon(table: Known, notes: _Notes, places: list[int]) -> None:
    ready = next_home(table.home)
    fitting: i64 = 0
    for column in table.columns:
        fitting |= table.takes(column)
    playable: i64 = 0
    size: i64 = len(table.talon)
    for index in range(size):
        card: i64 = table.talon[index]
        use: i64 = 2 if ready & only(card) else fitting >> card & 1
        reach: i64 = 1 if table.is_within_reach(index) else 0
        places[card] = _WITHIN_REACH if reach else _OUT_OF_REACH
        notes.add(_STOCK_CARD + ((use * 3 + index % table.draw) * 2 + reach) * 3 + min(playable, 2))
        playable += reach if use else 0
        if table.redeals != NO_LIMIT and index < table.waste:
            kind: i64 = 3 if card == UNSEEN else use
            notes.add(
                _WASTE_CARD + (table.redeals * 4 + kind) * 4 + min(table.waste - 1 - index, 3)
            )
    notes.add(_TALON + size)
    notes.add(_PLAYABLE + min(playable, 5))
    if table.redeals != NO_LIMIT:
        is_over: i64 = 0 if table.redeals or table.waste < size else 1
        notes.add(_STOCK + table.redeals * 25 + size - table.waste)
        notes.add(_WASTE + table.redeals * 25 + table.waste)
        notes.add(_CARDS_HOME + count(table.home) * 2 + is_over)


def _describe_cards(table: Known, notes: _Notes, places: list[int], spaces: i64) -> None:
    home = table.home
    suits: i64 = SUITS
    cards: i64 = CARDS
    for suit in range(suits):
        distance: i64 = 0
        for card in range(suit, cards, SUITS):
            if home >> card & 1:
                continue
            place: i64 = places[card]
            notes.add(_RANK + place * _RANKS + card // SUITS)
            notes.add(_DISTANCE + place * _RANKS + distance)
            distance += 1
            if card >= CARDS - SUITS and not table.is_canfield:
                notes.add(_KING + place * 3 + min(spaces, 2))
                continue
            parent = ((card + SUITS) % CARDS ^ 2) & ~1
            one: i64 = _HOME if home >> parent & 1 else places[parent]
            other: i64 = _HOME if home >> parent & 2 else places[parent + 1]
            high = max(one, other)
            notes.add(_PARENTS + place * _PAIRS + high * (high + 1) // 2 + min(one, other))
