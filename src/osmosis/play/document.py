"""All that is stored of one game."""

import datetime
import hashlib
import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from osmosis.analysis.losses import Loss
from osmosis.engine.cards import PACK, Cards
from osmosis.engine.catalog import find_rules
from osmosis.engine.game import Game, Progress
from osmosis.engine.moves import Move
from osmosis.engine.reader import read_known_position
from osmosis.play.stamps import Revision, Stamps

Kind: TypeAlias = Literal["regular", "daily", "linked", "practice"]
Level: TypeAlias = Literal["winnable", "easy", "tricky", "any"]
Outcome: TypeAlias = Literal["won", "lost"]

ID_PATTERN = "[0-9a-f]{16}"


class Reach(NamedTuple):
    """How many cards some moves brought home."""

    home: int = 0
    moves: tuple[Move, ...] = ()


class Result(NamedTuple):
    at: int
    reach: Reach  # stored apart, since the game itself may be undone and played on
    seconds: int
    helped: bool
    undos: int
    loss: Loss | None = None  # why the game was lost, once it has been judged
    quick: bool = False

    @property
    def outcome(self) -> Outcome:
        return "won" if self.reach.home == len(PACK) else "lost"


@dataclass(frozen=True, kw_only=True)
class GameDocument:
    id: str
    rules: str
    deal: str | None
    deck: Cards | None  # only where there is no deal number
    position: str | None = None  # the text of its start, where that was set up and not dealt
    opening: tuple[Move, ...] = ()
    kind: Kind
    level: Level = "any"
    date: datetime.date | None = None  # of a daily game, or of the puzzle of the day
    is_branch: bool = False  # a practice game that keeps moves which lost a merge
    is_repeat: bool = False  # another game of its deal already counted
    # False for games from before the rule that a deal counts once. Those all stay counted.
    counts_once: bool = False
    exercise: str | None = None  # the lesson or puzzle that a practice game is an attempt at

    progress: Progress
    home: int
    stamps: Stamps = field(default_factory=dict)  # empty until played, if `resume` dealt it
    revision: Revision = field(default_factory=Revision)  # the change that made `progress`
    replaced: bool = False  # by a new game
    version: int = 0  # goes up whenever the table changes, so that a stale request is refused

    seconds: int = 0
    undos: int = 0
    hints: int = 0
    helped: bool = False
    quick: bool = False  # Quick play was used, so its time is compared only with others like it
    furthest: Reach = field(default_factory=Reach)  # before any move was taken back

    touched_at: int  # last played or opened
    started_at: int | None = None  # its first move, from which it counts
    missed_at: int | None = None  # when a puzzle was first missed, which fixes its rating
    result: Result | None = None
    verdict: str | None = None  # the solver's, once the game is lost

    def dealt(self) -> Game:
        rules, text = find_rules(self.rules), self.position
        setup = read_known_position(text, rules) if text else None
        return Game(self.rules, self.deal, self.deck, setup).begin_after(self.opening)

    def game(self) -> Game:
        """A new `Game` object, which can be played without changing this document."""
        return self.dealt().resume(self.progress)

    def with_game(self, game: Game) -> "GameDocument":
        return replace(self, progress=game.progress(), home=game.position.cards_home)

    @property
    def deal_key(self) -> str:
        """The same for all games that start from the same cards under the same rules."""
        if self.position:
            return f"{self.rules} position {fingerprint(self.position)}"
        return f"{self.rules} {self.deal or ' '.join(self.deck or ())}"

    @property
    def reach(self) -> Reach:
        return Reach(self.home, self.progress.line[: self.progress.played])

    @property
    def outcome(self) -> Outcome | None:
        return self.result.outcome if self.result else None

    @property
    def is_practice(self) -> bool:
        """A repeat is practice, unless another device had already begun to count it."""
        return self.kind == "practice" or (self.is_repeat and self.started_at is None)

    @property
    def can_have_result(self) -> bool:
        """Practice has none, unless it is an exercise to solve or has a day to earn."""
        return not self.is_practice or bool(self.exercise or self.date)

    @property
    def is_always_listed(self) -> bool:
        """Whether History lists this practice game however old it is. The player has no other way
        to reach a branch, or a game with no deal number."""
        return self.is_branch or self.deal is None

    @property
    def is_replaced(self) -> bool:
        return self.replaced or self.outcome == "lost"


@dataclass(frozen=True)
class Tombstone:
    """Marks a game as deleted. A copy with a change that is not in `stamps` survives it."""

    id: str
    stamps: Stamps


Document: TypeAlias = GameDocument | Tombstone


def fingerprint(*words: str) -> str:
    """An id made from the words, so it is the same on every device."""
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def new_document(
    game: Game, kind: Kind, at: int, level: Level = "any", date: datetime.date | None = None
) -> GameDocument:
    return GameDocument(
        id=secrets.token_hex(8),
        rules=game.rules,
        deal=None if game.deal is None else str(game.deal),
        deck=game.deck if game.deck and game.deal is None else None,
        position=str(game.setup) if game.setup else None,
        opening=game.opening,
        kind=kind,
        level=level,
        date=date,
        progress=game.progress(),
        home=game.position.cards_home,
        touched_at=at,
    )
