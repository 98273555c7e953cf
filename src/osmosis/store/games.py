"""Loading and saving one player's games."""

import re
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select, tuple_, update

from osmosis.play.document import ID_PATTERN, GameDocument
from osmosis.play.errors import NoSuchGame
from osmosis.play.statistics import Score
from osmosis.store.clock import milliseconds
from osmosis.store.database import upsert
from osmosis.store.rows import row_of, saved_from
from osmosis.store.schema import games

_THEIRS = select(games).where(games.c.player == bindparam("player"))
_BY_ID = _THEIRS.where(games.c.id == bindparam("id"))
_BY_ID_LOCKED = _BY_ID.with_for_update()
_UPDATE = update(games).where(games.c.player == bindparam("owner"), games.c.id == bindparam("game"))


class Games:
    """With `to_change`, a game loaded by id or place stays locked until the transaction ends."""

    def __init__(self, connection: Connection, player: str, *, to_change: bool = False) -> None:
        self._connection, self._player, self._to_change = connection, player, to_change

    def get(self, game_id: str) -> GameDocument:
        query = _BY_ID_LOCKED if self._to_change else _BY_ID
        if re.fullmatch(ID_PATTERN, game_id) and (found := self._load(query, id=game_id)):
            return found[0]
        raise NoSuchGame

    def with_ids(self, ids: Iterable[str]) -> list[GameDocument]:
        return self._where(games.c.id.in_(ids))

    def in_places(self, places: Iterable[str]) -> list[GameDocument]:
        return self._where(games.c.place.in_(places))

    def all(self) -> list[GameDocument]:
        return self._load(_THEIRS)

    def newest_counted(self, most: int, before: tuple[int, str] | None) -> list[GameDocument]:
        start = tuple_(games.c.started_at, games.c.id)
        query = _THEIRS.where(start < before if before else games.c.started_at.is_not(None))
        return self._load(query.order_by(games.c.started_at.desc(), games.c.id.desc()).limit(most))

    def scores(self, rules: str) -> list[Score]:
        begun = games.c["started_at", "date", "level", "verdict"]
        ended = games.c["outcome", "finished_at", "final_played", "final_seconds", "final_helped"]
        rows = self._connection.execute(
            select(*begun, *ended).where(
                games.c.player == self._player,
                games.c.rules == rules,
                games.c.started_at.is_not(None),
            )
        )
        return [Score(*row) if row.outcome else Score(*row[: len(begun)]) for row in rows.all()]

    def saved_since(self, at: int, after_id: str, most: int) -> list[tuple[GameDocument, int]]:
        """Each with the time of its saving, the earliest first."""
        order = games.c["saved_at", "id"]
        return self._timed(
            _THEIRS.where(tuple_(*order) > (at, after_id)).order_by(*order).limit(most)
        )

    def saved_with_ids(self, ids: Iterable[str]) -> list[tuple[GameDocument, int]]:
        return self._timed(_THEIRS.where(games.c.id.in_(ids)))

    def tally(self) -> int:
        """A number that grows whenever a counted game, or an exercise that is solved, is saved."""
        is_kept = games.c.started_at.is_not(None) | games.c.outcome.is_not(None)
        counted = games.c.player == self._player, is_kept
        return int(self._connection.scalar(select(func.sum(games.c.saved_at)).where(*counted)) or 0)

    def save(self, *changed: GameDocument) -> None:
        if rows := [
            row_of(saved) | {"player": self._player, "saved_at": milliseconds()}
            for saved in changed
        ]:
            insert = upsert(self._connection, games)
            rest = {column.name: column for column in insert.excluded if not column.primary_key}
            saving = insert.on_conflict_do_update(index_elements=games.primary_key, set_=rest)
            self._connection.execute(saving, rows)

    def update(self, before: GameDocument, after: GameDocument) -> None:
        """Writing only what has changed spares a move the upkeep of every index."""
        old, new = row_of(before), row_of(after)
        if changes := {name: value for name, value in new.items() if value != old[name]}:
            which = {"owner": self._player, "game": after.id}
            self._connection.execute(_UPDATE, which | changes | {"saved_at": milliseconds()})

    def _where(self, condition: ColumnElement[bool]) -> list[GameDocument]:
        query = _THEIRS.where(condition)
        return self._load(query.with_for_update() if self._to_change else query)

    def _timed(self, query: Select[Any]) -> list[tuple[GameDocument, int]]:
        rows = self._connection.execute(query, {"player": self._player}).mappings()
        return [(saved_from(row), row["saved_at"]) for row in rows]

    def _load(self, query: Select[Any], **values: object) -> list[GameDocument]:
        rows = self._connection.execute(query, {"player": self._player, **values})
        return list(map(saved_from, rows.mappings()))
