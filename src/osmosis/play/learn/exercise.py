"""A position to learn from, and what to say about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from osmosis.analysis.words import say
from osmosis.engine.cards import Card, Cards
from osmosis.engine.game import Game
from osmosis.engine.language import tr
from osmosis.engine.moves import Move

NAME_PATTERN = "(lesson|puzzle|mistake)-[a-z0-9-]{1,40}"


@dataclass(frozen=True)
class Stage:
    """One step of a lesson. Its text must stay true while the player draws or plays safe cards."""

    card: Card  # the one to play, which drawing alone must reach
    message: str
    marks: Cards
    # The cards, ranks and suits for the message's places. The place `card` is the one to play.
    places: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def text(self) -> str:
        return say(self.message, card=self.card, **self.places)


@dataclass(frozen=True)
class Exercise:
    name: str  # links and progress rest on it, so it must always mean the same position
    title_message: str
    rules: str
    deal: int
    played: str  # the cards that go home before it begins, as `7HQS2C`
    stages: tuple[Stage, ...] = ()
    moral_message: str = ""

    @property
    def title(self) -> str:
        return tr(self.title_message)

    @property
    def moral(self) -> str:
        return self.moral_message and tr(self.moral_message)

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
