"""How an operation is declared, and what it is given."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from osmosis.engine.language import tr
from osmosis.play.codec import Json
from osmosis.play.commands import Now
from osmosis.play.document import Document, GameDocument
from osmosis.play.errors import NoSuchGame, StaleVersion
from osmosis.play.history import PAGE
from osmosis.play.replies import GameReply, game_reply
from osmosis.play.results import among, is_open
from osmosis.play.rows import group_of
from osmosis.play.statistics import Summary, once_each

F = TypeVar("F", bound=Callable[..., Any])

SAME_DEAL = 20  # the most games of one deal that are loaded; practice comes last


class Reads(NamedTuple):
    """What a host loads before it runs an operation."""

    games: str = ""  # the argument that names a game, or lists some documents
    same_deal: int = SAME_DEAL  # with it, this many games of its deal
    groups: tuple[str, ...] = ()  # see `rows`; the argument `date` adds that day's group
    most: int = 2000  # of each group
    newest: int = 0  # so many counted games, from the argument `before` backwards
    practice: int = 0  # so many of the practice games that were played last
    summaries: bool = False  # of the games under `rules`, or else the named game's, or all


NOTHING, GAME, NEWEST = Reads(), Reads(games="id"), PAGE + 1


class Operation(NamedTuple):
    function: Callable[..., Any]
    reads: Reads
    route: str  # under /api, if programs may call it
    is_slow: bool  # whether it may take longer than a move should wait
    deals: bool  # whether it may begin a game
    searches: Callable[[Json], bool]  # whether a quick one has no bound with these arguments

    def takes_long(self, arguments: Json) -> bool:
        return self.is_slow or self.searches(arguments)


OPERATIONS: dict[str, Operation] = {}


def operation(
    reads: Reads,
    route: str = "",
    *,
    is_slow: bool = False,
    deals: bool = False,
    searches: Callable[[Json], bool] = lambda _: False,
) -> Callable[[F], F]:
    """Enters a function in the table. It takes a `Call`, and then its arguments as plain JSON."""

    def enter(function: F) -> F:
        OPERATIONS[function.__name__] = Operation(function, reads, route, is_slow, deals, searches)
        return function

    return enter


@dataclass
class Call:
    documents: dict[str, Document]
    summaries: list[Summary]
    now: Now
    read: Callable[[object], Document]
    zone_named: Callable[[str], datetime.tzinfo | None]
    changed: dict[str, Document] = field(default_factory=dict)
    wanted: list[str] = field(default_factory=list)  # deal keys; see `run.Effects`

    @property
    def games(self) -> list[GameDocument]:
        return [doc for doc in self.documents.values() if isinstance(doc, GameDocument)]

    @property
    def counted_games(self) -> list[Summary]:
        return once_each([summary for summary in self.summaries if not summary.practice])

    def game(self, id: str, version: int | None = None) -> GameDocument:
        """The version keeps a retry or a second tab from acting on a table that has changed."""
        if not isinstance(doc := self.documents.get(id), GameDocument):
            raise NoSuchGame
        if version not in (None, doc.version):
            raise StaleVersion(tr("This game has moved on since, perhaps in another tab"))
        return among(doc, self.games)

    def group(self, name: str) -> list[GameDocument]:
        return [doc for doc in self.games if group_of(doc) == name]

    def newest(
        self, before: tuple[int, str] | None = None, most: int = NEWEST
    ) -> list[GameDocument]:
        starts = {(doc.started_at, doc.id): doc for doc in self.games if doc.started_at is not None}
        found = sorted((start for start in starts if not before or start < before), reverse=True)
        return [starts[start] for start in found[:most]]

    def save(self, *docs: Document) -> None:
        # Help in any game of a deal also marks the open game of that deal as helped.
        helped = [doc for doc in docs if isinstance(doc, GameDocument) and doc.helped]
        for game in filter(is_open, self.games):
            if game.id not in self.changed and (marked := among(game, helped)) != game:
                self.changed[game.id] = marked
        self.changed |= {doc.id: doc for doc in docs if doc != self.documents.get(doc.id)}

    def show(self, doc: GameDocument) -> GameReply:
        """Saves a game, and gives the reply that shows it."""
        self.save(doc := among(doc, self.games))
        return game_reply(doc)
