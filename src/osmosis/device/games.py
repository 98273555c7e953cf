"""The device's games, as far as the page has loaded them for one request."""

import json
from collections.abc import Iterable
from typing import Any

from osmosis.play.document import GameDocument
from osmosis.play.entries import Entry
from osmosis.play.errors import NoSuchGame
from osmosis.play.kept import restored, restored_score
from osmosis.play.statistics import Score


class NotLoaded(Exception):
    """The page is to run this query, and ask again. Nothing has been saved, so that is harmless."""


class Games:
    """The same questions that the server's store answers."""

    def __init__(self, loaded: dict[str, list[Entry]]) -> None:
        self._loaded = loaded
        self.changed: dict[str, GameDocument] = {}

    def get(self, game_id: str) -> GameDocument:
        if found := self._games("ids", [game_id]):
            return found[0]
        raise NoSuchGame

    def in_places(self, places: Iterable[str]) -> list[GameDocument]:
        return self._games("places", list(places))

    def all(self) -> list[GameDocument]:
        return self._games("all")

    def newest_counted(self, most: int, before: tuple[int, str] | None) -> list[GameDocument]:
        return self._games("newest", most, before)

    def scores(self, rules: str) -> list[Score]:
        return list(map(restored_score, self._load("scores", rules)))

    def save(self, *changed: GameDocument) -> None:
        self.changed |= {saved.id: saved for saved in changed}

    def _games(self, *query: Any) -> list[GameDocument]:
        return list(map(restored, self._load(*query)))

    def _load(self, *query: Any) -> list[Entry]:
        if (key := json.dumps(query, separators=(",", ":"))) not in self._loaded:
            raise NotLoaded(key)
        return self._loaded[key]
