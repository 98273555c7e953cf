"""A position to learn from, and what to say about it."""

from dataclasses import dataclass
from typing import NamedTuple

from osmosis.engine.cards import Card, Cards
from osmosis.engine.game import Game
from osmosis.engine.moves import Move

NAME_PATTERN = "(lesson|puzzle|mistake)-[a-z0-9-]{1,40}"


class Stage(NamedTuple):
    """One step of a lesson. Its text must stay true while the player draws or plays safe cards."""

    card: Card  # the one to play, which drawing alone must reach
    text: str
    marks: Cards


@dataclass(frozen=True)
class Exercise:
    name: str  # links and progress rest on it, so it must always mean the same position
    title: str
    rules: str
    deal: int
    played: str  # the cards that go home before it begins, as `7HQS2C`
    stages: tuple[Stage, ...] = ()
    moral: str = ""

    def opening(self) -> tuple[Move, ...]:
        """Each card as soon as drawing brings it, and then on to the start of a pass."""
        game = Game(self.rules, self.deal)
        for first in range(0, len(self.played), 2):
            while (card := self.played[first : first + 2]) not in game.legal_moves():
                game.play(str(game.position.talon.move))
            game.play(card)
        while game.position.talon.waste:
            game.play(str(game.position.talon.move))
        return game.moves
