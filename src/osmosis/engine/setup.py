"""A position that someone has set up, and its text. docs/positions.md describes the text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import SystemRandom

from osmosis.engine.board import UNSEEN, Board, board_of
from osmosis.engine.cards import PACK, Card, Cards
from osmosis.engine.position import Piles, Position
from osmosis.engine.rules import Rules
from osmosis.engine.view import pile_id


@dataclass(frozen=True)
class Setup:
    rules: Rules
    position: Position
    unseen: Cards = ()  # these lie in each other's places, in an order that means nothing
    guessed: Cards = ()  # these were unseen, and have been dealt at random

    @property
    def board(self) -> Board:
        """The piles, with UNSEEN for each card that has not been seen."""
        return {
            pile: tuple(UNSEEN if card in self.unseen else card for card in cards)
            for pile, cards in board_of(self.rules, self.position).items()
        }

    @property
    def covered(self) -> dict[str, int]:
        """How many cards lie face down in each column, and under the last draw in the waste."""
        talon, face_down = self.position.talon, self.position.face_down
        counts = {pile_id("column", index): len(cards) for index, cards in enumerate(face_down)}
        counts["waste"] = len(talon.waste) - talon.hand
        return {pile: count for pile, count in counts.items() if count}

    def dealt(self) -> "Setup":
        """With the unseen cards dealt at random."""
        shuffled = SystemRandom().sample(self.unseen, len(self.unseen))
        position = exchanged(self.position, dict(zip(self.unseen, shuffled, strict=True)))
        guessed = tuple(card for card in PACK if card in self.unseen + self.guessed)
        return replace(self, position=position, unseen=(), guessed=guessed)

    def as_entered(self) -> "Setup":
        """With the cards that were dealt at random unseen again."""
        return replace(self, unseen=self.guessed, guessed=())

    def lines(self) -> Iterator[str]:
        """The text. It rests on its words alone, so its lines may be joined or wrapped."""
        covered = self.covered
        for pile, cards in self.board.items():
            yield f"{pile.replace('-', ' ').capitalize()}: {_contents(cards, covered.get(pile, 0))}"
        if self.guessed:
            yield f"Guessed: {' '.join(self.guessed)}"
        if self.rules.passes:
            yield f"Passes left: {self.position.talon.passes_left}"

    def __str__(self) -> str:
        return " ".join(self.lines())


def exchanged(position: Position, others: Mapping[Card, Card]) -> Position:
    """The position with other cards in the places of some hidden ones."""

    def pile(cards: Cards) -> Cards:
        return tuple(map(others.get, cards, cards))

    def piles(some: Piles) -> Piles:
        return tuple(map(pile, some))

    talon = position.talon
    return position._replace(
        talon=talon._replace(stock=pile(talon.stock), waste=pile(talon.waste)),
        reserves=piles(position.reserves),
        face_down=piles(position.face_down),
    )


def _contents(cards: Cards, covered: int) -> str:
    if not cards:
        return "empty"
    if set(cards) == {UNSEEN} and len(cards) > 1:
        return f"{len(cards)} cards"
    if covered == len(cards):
        return f"{' '.join(cards)} (spent)"
    under, over = " ".join(cards[:covered]), " ".join(cards[covered:])
    return f"{under}, then {over}" if under else over
