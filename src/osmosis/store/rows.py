"""A game as it is kept, and its row in the `games` table."""

import datetime
import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from osmosis.engine.errors import OsmosisError
from osmosis.engine.game import Game, Progress
from osmosis.engine.position import Position
from osmosis.engine.record import MAX_MOVES
from osmosis.engine.talon import Talon

Kind: TypeAlias = Literal["regular", "daily", "linked", "practice"]
Level: TypeAlias = Literal["winnable", "easy", "tricky", "any"]
Row: TypeAlias = dict[str, Any]

ID_PATTERN = "[0-9a-f]{16}"

_DETAILS = ("id", "kind", "level", "date", "version", "seconds", "undos", "hints", "helped")


@dataclass
class Saved:
    player: str
    game: Game
    kind: Kind
    level: Level = "any"
    date: datetime.date | None = None  # of a daily game
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    version: int = 0
    seconds: int = 0
    undos: int = 0
    hints: int = 0
    helped: bool = False
    is_replaced: bool = False  # a new game has taken its seat

    @property
    def is_counted(self) -> bool:
        """A game counts from its first move, even if that is undone. Practice never does."""
        return self.kind != "practice" and bool(self.game.progress().line)

    @property
    def seat(self) -> str | None:
        if self.kind == "practice":
            return None
        return seat(self.game.rules, self.game.deal if self.kind == "linked" else self.date)

    @property
    def deal(self) -> str | None:
        return None if self.game.deal is None else str(self.game.deal)

    def for_practice(self, game: Game) -> "Saved":
        """An uncounted game of the same deal."""
        return Saved(self.player, game, "practice", self.level)

    def clock(self, seconds: float) -> None:
        """Note the page's playing time. A late or repeated report never turns it back."""
        self.seconds = max(self.seconds, int(seconds))


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise OsmosisError(
            f"A game can hold {MAX_MOVES:,} moves, and no more: undo, restart or deal a new one"
        )


def seat(rules: str, which: int | datetime.date | None = None) -> str:
    """A place for one game in progress. Under each rule set a player has one for the regular
    game, one for each linked deal, and one for each day's deal."""
    return rules if which is None else f"{rules} {which}"


def redealt(game: Game) -> Game:
    return Game(game.rules, game.deal, None if game.deal else game.deck)


def whole_row(saved: Saved) -> Row:
    return {
        "player": saved.player,
        "seat": saved.seat,
        "rules": saved.game.rules,
        "deal": saved.deal,
        "deck": None if saved.deal else " ".join(saved.game.deck),
        **{name: getattr(saved, name) for name in _DETAILS},
        **changing_columns(saved),
    }


def changing_columns(saved: Saved) -> Row:
    line, played, seen, position = saved.game.progress()
    return {
        "version": saved.version,
        "seconds": saved.seconds,
        "undos": saved.undos,
        "hints": saved.hints,
        "helped": saved.helped,
        "counted": saved.is_counted,
        "line": " ".join(line),
        "played": played,
        "home": saved.game.position.cards_home,
        "seen": " ".join(sorted(seen)),
        "position": json.dumps(position, separators=(",", ":")),
    }


def dealt(row: Mapping[Any, Any]) -> Game:
    """A row's game before its first move."""
    return Game(row["rules"], row["deal"], row["deck"].split() if row["deck"] else None)


def from_row(row: Mapping[Any, Any]) -> Saved:
    progress = Progress(
        line=tuple(row["line"].split()),
        played=row["played"],
        seen=frozenset(row["seen"].split()),
        position=_position(row["position"]) if row["position"] else None,
    )
    details = {name: row[name] for name in _DETAILS}
    details["is_replaced"] = row["kind"] != "practice" and not row["seat"]
    return Saved(row["player"], dealt(row).resume(progress), **details)


def _position(text: str) -> Position:
    (stock, waste, hand), *groups = json.loads(text)
    piles = (tuple(map(tuple, group)) for group in groups)
    return Position(Talon(tuple(stock), tuple(waste), hand), *piles)
