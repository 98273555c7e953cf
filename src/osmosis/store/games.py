"""Loading and saving one player's documents."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Select, select, tuple_, update

from osmosis.play.codec import Json, decode
from osmosis.play.document import ID_PATTERN, Document
from osmosis.play.merge import Find
from osmosis.play.operations.run import to_json
from osmosis.play.operations.table import Reads
from osmosis.play.rows import UNJUDGED, Row, Section
from osmosis.store.clock import DAY, milliseconds
from osmosis.store.database import upsert
from osmosis.store.schema import documents, players

_LIFETIMES: dict[Section, int] = {"scratch": 30 * DAY, "deleted": 400 * DAY}
_c = documents.c


class Query(NamedTuple):
    """An operation's `Reads`, with its arguments filled in."""

    reads: Reads
    ids: Sequence[str] = ()
    cards: Sequence[str] = ()
    groups: Sequence[str] = ()
    before: tuple[int, str] | None = None


def columns_of(row: Row, player: str, sequence: int, saved_at: int) -> dict[str, object]:
    lifetime = _LIFETIMES.get(row["section"])
    return {
        **row,
        "document": to_json(row["document"]),
        "summary": row["summary"] and to_json(row["summary"]),
        "player": player,
        "sequence": sequence,
        "expires_at": lifetime and saved_at + lifetime,
    }


def _row(stored: Any) -> Row:
    keys = {name: stored._mapping[name] for name in Row.__annotations__}
    document, summary = json.loads(stored.document), json.loads(stored.summary or "null")
    return cast(Row, keys | {"document": document, "summary": summary})


def with_unjudged_games(connection: Connection) -> str | None:
    """Any player with a lost game that has not been reviewed yet."""
    return connection.scalars(select(_c.player).where(_c.group == UNJUDGED).limit(1)).first()


class Games:
    def __init__(self, connection: Connection, player: str) -> None:
        self._connection, self._player = connection, player

    def lock(self) -> int | None:
        """Keeps other writers out until the transaction ends. None if the player is gone."""
        query = select(players.c.sequence).where(players.c.id == self._player)
        return self._connection.scalars(query.with_for_update()).first()

    def load(self, query: Query) -> dict[str, Json]:
        reads, columns = query.reads, self._select(_c.id, _c.cards, _c.document)
        ids = [game_id for game_id in query.ids if re.fullmatch(ID_PATTERN, game_id)]
        rows = self._all(columns.where(_c.id.in_(ids))) if ids else []
        for cards in {*query.cards, *(row.cards for row in rows)} if reads.same_deal else ():
            of_deal = columns.where(_c.cards == cards).order_by(_c.section, _c.id)
            rows += self._all(of_deal.limit(reads.same_deal))
        for group in query.groups:
            rows += self._all(columns.where(_c.group == group).order_by(_c.id).limit(reads.most))
        if reads.newest:
            counted = columns.where(_c.section == "games").order_by(_c.started.desc(), _c.id.desc())
            if query.before:
                counted = counted.where(tuple_(_c.started, _c.id) < query.before)
            rows += self._all(counted.limit(reads.newest))
        return {row.id: json.loads(row.document) for row in rows}

    def finder(self, likely: Iterable[str]) -> Find:
        """Loads the likely ids at once, and any other when it is asked for."""
        ids, alone = list(likely), Reads(same_deal=0)
        found = self.load(Query(alone, ids))

        def find(game_id: str) -> Document | None:
            value = (found if game_id in ids else self.load(Query(alone, [game_id]))).get(game_id)
            return decode(value) if value else None

        return find

    def summaries(self, rules: str | None) -> list[Any]:
        query = self._select(_c.summary).where(_c.section == "games")
        texts = self._connection.scalars(query.where(_c.rules == rules) if rules else query)
        return list(json.loads(f"[{','.join(texts)}]"))

    def page(self, section: Section, after: tuple[int, str], most: int) -> list[Any]:
        """Rows with `started`, `id` and the `document` as text, oldest first."""
        order = _c.started, _c.id
        query = self._select(*order, _c.document).where(_c.section == section)
        return self._all(query.where(tuple_(*order) > after).order_by(*order).limit(most))

    def since(self, sequence: int, most: int) -> tuple[list[Row], int]:
        """What was saved after a sequence number, and the number that this reaches."""
        query = self._select(documents).where(_c.sequence > sequence)
        found = self._all(query.order_by(_c.sequence).limit(most))
        return list(map(_row, found)), found[-1].sequence if found else sequence

    def with_ids(self, ids: Collection[str]) -> list[Row]:
        query = self._select(documents).where(_c.id.in_(ids))
        return list(map(_row, self._all(query))) if ids else []

    def save(self, rows: Sequence[Row]) -> None:
        """The caller holds the lock, so sequence numbers are committed in their order."""
        if not rows or (last := self.lock()) is None:
            return
        at, insert = milliseconds(), upsert(self._connection, documents)
        rest = {column.name: column for column in insert.excluded if not column.primary_key}
        # Numbers keep up with the time, so that none is used again after a backup is restored.
        last = max(last, at)
        self._connection.execute(
            insert.on_conflict_do_update(index_elements=documents.primary_key, set_=rest),
            [columns_of(row, self._player, n, at) for n, row in enumerate(rows, last + 1)],
        )
        player = update(players).where(players.c.id == self._player)
        self._connection.execute(player.values(sequence=last + len(rows), visited_at=at))

    def _select(self, *columns: Any) -> Select[Any]:
        return select(*columns).where(_c.player == self._player)

    def _all(self, query: Select[Any]) -> list[Any]:
        return list(self._connection.execute(query))
