"""What a player may know. The page and the coach are given this, and never a position."""

from dataclasses import dataclass, fields
from typing import Literal, TypeAlias

from osmosis.engine.cards import Card, Cards
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import Term, cached_per_language, label, term
from osmosis.engine.moves import Move

PileKind: TypeAlias = Literal["stock", "waste", "reserve", "foundation", "column"]

Shown: TypeAlias = tuple[Card | None, ...]  # bottom to top; None is a card that is not known

# Each pile's cards by its id, with every card named that has ever been face up in this game.
Memory: TypeAlias = dict[str, Shown]


def pile_id(kind: PileKind, index: int) -> str:
    return f"{kind}-{index + 1}"


@cached_per_language
def pile_name(pile: str) -> Term:
    """A pile's name, from its id. `{pile:the}` gives "the stock", but "column 3"."""
    match pile.split("-"):
        case ["stock"]:
            # Translators: the form "the" is the name with its article, if it takes one.
            return term("pile", "stock|the=the stock")
        case ["waste"]:
            return term("pile", "waste|the=the waste")
        case ["reserve"]:
            return term("pile", "reserve|the=the reserve")
        case ["reserve", number]:
            return term("pile", "reserve {number}", number=number)
        case ["column", number]:
            return term("pile", "column {number}", number=number)
        case ["foundation", number]:
            return term("pile", "foundation {number}", number=number)
    return Term(quoted(pile))  # A pasted text may name a pile that no game has.


@cached_per_language
def pile_label(pile: str) -> str:
    return label(pile_name(pile))


def top_shown(cards: Cards) -> Shown:
    """A pile that lies face down but for its top card."""
    return (None,) * (len(cards) - 1) + cards[-1:]


@dataclass(frozen=True, slots=True)
class Pile:
    id: str
    kind: PileKind
    name: str
    cards: Shown
    fan: int = 0  # how many top cards of the waste are left from the last draw
    fan_only: bool = False  # whether the cards under those are out of play
    suit: str | None = None  # the suit that a foundation holds
    base: str | None = None  # the rank that starts a foundation
    takes: str = ""  # the ranks that it would accept now
    needs: str = ""  # the same, as a sentence


@dataclass(frozen=True, slots=True)
class Play:
    """A legal move of a card, with the ids of the piles that it leaves and joins."""

    move: Move
    card: Card
    source: str
    target: str

    @property
    def goes_home(self) -> bool:
        return self.target.startswith("foundation")

    @property
    def takes_back(self) -> bool:
        return self.source.startswith("foundation")


@dataclass(frozen=True, slots=True)
class Slot:
    pile: str
    rank: str


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: str
    waits_for: Slot | None = None  # the empty place whose filling would help


@dataclass(frozen=True, slots=True)
class View:
    piles: tuple[Pile, ...]
    plays: tuple[Play, ...]  # a card's best place comes first
    blocked: dict[Card, Refusal]  # the exposed cards that cannot move
    safe: tuple[Move, ...]  # plays that cannot cost the game
    pointless: tuple[Move, ...]  # plays that gain nothing now
    decisive: dict[Card, str]  # playable cards that settle something for good, and what
    draw: int  # how many cards a draw turns
    passes_left: int | None  # counting this one until the stock is empty; None if there is no limit

    @property
    def redeals(self) -> int | None:
        """How many more times the waste can be turned over, or None if there is no limit."""
        is_in_a_pass = any(pile.cards for pile in self.piles if pile.kind == "stock")
        return None if self.passes_left is None else self.passes_left - is_in_a_pass


class PlayerView(View):
    """The table, and what the player knows from the game so far.

    Only the table is in its fields, so views of one position are equal however it was reached.
    """

    legal: tuple[Move, ...]
    moves: tuple[Move, ...]
    seen: frozenset[Card]
    memory: Memory

    def __init__(
        self,
        table: View,
        legal: tuple[Move, ...],
        moves: tuple[Move, ...],
        seen: frozenset[Card],
        memory: Memory,
    ) -> None:
        super().__init__(*(getattr(table, field.name) for field in fields(table)))
        vars(self).update(legal=legal, moves=moves, seen=seen, memory=memory)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """A dataclass with slots would copy and pickle only its fields."""
        table = View(*(getattr(self, field.name) for field in fields(self)))
        return PlayerView, (table, self.legal, self.moves, self.seen, self.memory)

    def pile(self, pile_id: str) -> Pile:
        for pile in self.piles:
            if pile.id == pile_id:
                return pile
        ids = ", ".join(pile.id for pile in self.piles)
        raise BadInput(f"There is no pile {quoted(pile_id)}: choose {ids}")
