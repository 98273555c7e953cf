"""What a game must tell `Game`, and the handling of the stock that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from osmosis.engine.cards import Card, Cards
from osmosis.engine.language import later, tr, trc
from osmosis.engine.moves import DRAW, REDEAL, STOCK_MOVES, Move
from osmosis.engine.position import Position
from osmosis.engine.scoring import Scoring
from osmosis.engine.talon import Talon
from osmosis.engine.view import Pile, Play, Refusal, View, pile_label


class Variant(NamedTuple):
    """The English of a variant's name, alone and after its game's."""

    name: str
    title: str


# Translators: the name of a variant, in which the stock's cards are turned one at a time.
DRAW_ONE = Variant(later("Draw one"), later("{game}, draw one"))
DRAW_THREE = Variant(later("Draw three"), later("{game}, draw three"))

_GAMES = {
    "osmosis": lambda: trc("game", "Osmosis"),
    "peek": lambda: trc("game", "Peek"),
    "canfield": lambda: trc("game", "Canfield"),
    "klondike": lambda: trc("game", "Klondike"),
}


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    family: ClassVar[str]  # names the table layout, which all variants of a game share

    id: str
    names: Variant
    description: str  # the English of `summary`
    draw: int
    passes: int | None = None  # the limit on passes through the stock
    scoring: Scoring | None = None

    @abstractmethod
    def deal(self, deck: Cards) -> Position: ...

    @abstractmethod
    def plays(self, position: Position) -> Iterator[Play]:
        """The legal moves of cards."""

    @abstractmethod
    def after_play(self, position: Position, move: Move) -> Position:
        """The position after a legal move of a card."""

    @abstractmethod
    def refuse_play(self, position: Position, move: Move) -> Refusal:
        """Why a card cannot make this move, in words that give no hidden card away."""

    @abstractmethod
    def exposed(self, position: Position) -> Iterator[tuple[str, Card]]:
        """The cards that a player could pick up, each with its pile's id."""

    @abstractmethod
    def own_piles(self, position: Position) -> Iterator[Pile]:
        """Every pile but the stock and the waste, as the player sees it."""

    @abstractmethod
    def dealt_piles(self, position: Position) -> dict[str, Cards]:
        """The true cards of each pile of `own_piles` that may hide some, by its id."""

    @abstractmethod
    def is_stuck(self, position: Position) -> bool:
        """Whether no moves are left in a game that is not won."""

    @abstractmethod
    def is_safe(self, position: Position, play: Play) -> bool:
        """Whether a play cannot cost the game, whatever the hidden cards are."""

    @abstractmethod
    def has_no_decisions(self, position: Position, seen: frozenset[Card]) -> bool:
        """Whether a player who has seen these cards has nothing left to decide."""

    def is_pointless(self, position: Position, play: Play) -> bool:
        """Whether all that a play leads to can be had as well without making it now."""
        return False

    def what_it_settles(self, position: Position, play: Play) -> str | None:
        """A label for what a play would fix for the rest of the game, if anything."""
        return None

    @property
    def choices_can_wait(self) -> bool:
        """Whether it is always best to see the stock and play all that is safe before choosing."""
        return False

    @property
    def has_loose_stock(self) -> bool:
        """Whether all of the stock is always within reach, so that its order does not matter."""
        return self.draw == 1 and not self.passes

    @property
    def game_id(self) -> str:
        """What the variants of one game share, such as "peek". The names below are only to show."""
        return self.id.partition("-")[0]

    @property
    def game(self) -> str:
        return _GAMES[self.game_id]()

    @property
    def variant(self) -> str:
        return tr(self.names.name)

    @property
    def title(self) -> str:
        return tr(self.names.title, game=self.game)

    @property
    def summary(self) -> str:
        """The variant in plain words."""
        return tr(self.description)

    def new_talon(self, stock: Cards) -> Talon:
        return Talon(stock, redeals=None if self.passes is None else self.passes - 1)

    def legal_moves(self, position: Position) -> list[Move]:
        moves = [play.move for play in self.plays(position)]
        return [*moves, turn] if (turn := position.talon.move) else moves

    def after(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""
        if move in STOCK_MOVES:
            return position.with_talon(position.talon.turned(self.draw))
        return self.after_play(position, move)

    def refusal(self, position: Position, move: Move) -> Refusal:
        """Why an illegal move is illegal."""
        if position.is_won:
            return Refusal(tr("The game is already won"))
        if move in STOCK_MOVES and not position.talon.move:
            if position.talon.waste:
                return Refusal(tr("You have used every pass through the stock"))
            return Refusal(tr("The stock and the waste are both empty"))
        if move == DRAW:
            return Refusal(tr("The stock is empty. Redeal to turn the waste over"))
        if move == REDEAL:
            return Refusal(tr("The waste is turned over only when the stock is empty"))
        return self.refuse_play(position, move)

    def drawing_on(self, position: Position) -> Iterator[Position]:
        """This position, and each that drawing and redealing alone lead to."""
        return map(position.with_talon, position.talon.cycle(self.draw))

    def piles(self, position: Position) -> tuple[Pile, ...]:
        stock = Pile("stock", "stock", pile_label("stock"), (None,) * len(position.talon.stock))
        return (*self.own_piles(position), stock, self.waste_pile(position.talon))

    def waste_pile(self, talon: Talon) -> Pile:
        return Pile("waste", "waste", pile_label("waste"), talon.waste, fan=talon.hand)

    def view(self, position: Position) -> View:
        plays = tuple(sorted(self.plays(position), key=partial(self.is_pointless, position)))
        playable = {play.card for play in plays}
        return View(
            piles=self.piles(position),
            plays=plays,
            blocked={
                card: self.refuse_play(position, card)
                for _, card in self.exposed(position)
                if card not in playable
            },
            safe=tuple(play.move for play in plays if self.is_safe(position, play)),
            pointless=tuple(play.move for play in plays if self.is_pointless(position, play)),
            decisive={
                play.card: what for play in plays if (what := self.what_it_settles(position, play))
            },
            draw=self.draw,
            passes_left=position.talon.passes_left,
        )
