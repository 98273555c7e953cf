"""What a family of games must tell the shared analysis, and the answers that it gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from osmosis.analysis.effort import Effort
from osmosis.engine.cards import Card, Cards
from osmosis.engine.game import Game
from osmosis.engine.moves import Move
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from osmosis.engine.view import Memory, View

R = TypeVar("R", bound=Rules)

Blame: TypeAlias = Literal["mistake", "bad luck"]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None  # None when there is nothing useful left to do
    reason: str
    cards: Cards = ()  # those that the reason speaks of, for the table to mark


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # a winning line, draws and redeals included
    reason: str | None = None  # why there is none, where that can be said in short


@dataclass(frozen=True, slots=True)
class Pass:
    """The stock as one pass brings it."""

    name: str
    cards: Cards
    taken: Card | None = None
    out_of_reach: Card | None = None


@dataclass(frozen=True, slots=True)
class SuitOdds:
    """What a suit was worth as the next row."""

    suit: str
    wins: bool  # as the cards really lie
    ways: int  # of 100 for the unseen cards to lie, those that leave a win


@dataclass(frozen=True, slots=True)
class Remark:
    """One step of an explanation, and all that the table shows with it."""

    text: str
    cards: Cards = ()  # to be marked
    move: Move | None = None  # to be pointed out
    piles: dict[str, Cards] = field(default_factory=dict)  # to be shown face up, by id
    waits: tuple[tuple[Card, Card], ...] = ()  # each card, and the one that it waits for
    passes: tuple[Pass, ...] = ()
    suits: tuple[SuitOdds, ...] = ()


@dataclass(frozen=True, slots=True)
class Cause:
    """Why a game cannot be won."""

    text: str
    remarks: tuple[Remark, ...]  # the same in full, a step at a time
    # In each, the first card waits for the second, which lies under the third, and so on round.
    deadlocks: tuple[Cards, ...] = ()
    out_of_reach: Card | None = None
    is_hidden: bool = False  # whether the move put it out of reach by regrouping the stock
    cards: Cards = ()  # that can never all go home

    @property
    def passes(self) -> tuple[Pass, ...]:
        return self.remarks[0].passes


class Judgement(NamedTuple):
    blame: Blame
    remarks: tuple[Remark, ...]  # why
    suits: tuple[SuitOdds, ...] = ()  # those with no row, if the move started one that cannot win


@dataclass(frozen=True, slots=True)
class TurningPoint:
    number: int  # counted from 1
    move: Move
    better: Move
    blame: Blame
    explanation: str
    suits: tuple[SuitOdds, ...] = ()  # those with no row, if the move started one that cannot win


class Described(NamedTuple):
    """A move, for choosing a sentence about it and filling that in."""

    kind: Literal["draw", "redeal", "play", "start", "home", "onto", "back", "space"]
    card: Card | None = None
    target: Card | None = None  # the card that it goes onto
    suit: str | None = None  # that it starts


@dataclass(frozen=True, slots=True)
class KeyMove:
    """A real decision in a game that was won."""

    number: int  # counted from 1
    move: Move
    explanation: str


@dataclass(frozen=True)
class Solver(Generic[R]):
    """What needs sight of every card. Each `int` is a budget of positions."""

    verdict: Callable[[R, Position, int], Verdict]
    solve: Callable[[R, Position, int], Solution]
    # Judges a move that loses the game, which stands just before it, and says why.
    judge: Callable[[R, Game, Move, Effort], Judgement]
    describe: Callable[[Position, Move], Described]
    daily_name: Callable[[R], str]  # seeds the daily deals, so it must never change
    # Why a position is lost after a move or, with none, as it stands.
    cause: Callable[[R, Position, Move | None, int], Cause | None]
    key_moves: Callable[[R, Game, Effort], tuple[KeyMove, ...]] = lambda *_: ()
    budget: Callable[[Effort], int] = lambda effort: effort.positions  # while a player waits
    # Winnable deals, for a game whose searches are too slow to find one on demand.
    listed_deals: Callable[[R], Sequence[int]] | None = None


@dataclass(frozen=True)
class Analyst(Generic[R]):
    rule_sets: tuple[R, ...]  # those that it was made for, and no look-alike
    advise: Callable[[R, View, Memory, Effort], Hint]  # is never shown a hidden card
    solver: Solver[R]
