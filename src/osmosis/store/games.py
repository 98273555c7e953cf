"""Loading and saving one player's documents."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Insert, Select, bindparam, select, tuple_, update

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

# Building a statement costs more than running it, so those of every sync are built once.
_IS_PLAYER = players.c.id == bindparam("owner")
_LOCK = select(players.c.sequence).where(_IS_PLAYER).with_for_update()
_NOTE_SAVE = update(players).where(_IS_PLAYER)
_OWN = select(documents).where(_c.player == bindparam("owner"))
_WITH_IDS = _OWN.where(_c.id.in_(bindparam("ids", expanding=True)))
_SINCE = _OWN.where(_c.sequence > bindparam("since")).order_by(_c.sequence).limit(bindparam("most"))
_OF_DEAL = (
    _OWN.where(_c.cards == bindparam("cards")).order_by(_c.section, _c.id).limit(bindparam("most"))
)


@cache
def _saving(dialect: str) -> Insert:
    insert = upsert(dialect, documents)
    rest = {column.name: column for column in insert.excluded if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=documents.primary_key, set_=rest)


class Query(NamedTuple):
    """An operation's `Reads`, with its arguments filled in."""

    reads: Reads
    ids: Sequence[str] = ()
    deal_keys: Sequence[str] = ()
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
        return self._connection.scalars(_LOCK, {"owner": self._player}).first()

    def load(self, query: Query) -> dict[str, Json]:
        reads = query.reads
        ids = [game_id for game_id in query.ids if re.fullmatch(ID_PATTERN, game_id)]
        rows = self._all(_WITH_IDS, ids=ids) if ids else []
        for key in {*query.deal_keys, *(row.cards for row in rows)} if reads.same_deal else ():
            rows += self._all(_OF_DEAL, cards=key, most=reads.same_deal)
        for group in query.groups:
            rows += self._all(_OWN.where(_c.group == group).order_by(_c.id).limit(reads.most))
        for section, most in (("games", reads.newest), ("practice", reads.practice)):
            if not most:
                continue
            newest = _OWN.where(_c.section == section).order_by(_c.started.desc(), _c.id.desc())
            if query.before:
                newest = newest.where(tuple_(_c.started, _c.id) < query.before)
            rows += self._all(newest.limit(most))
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
        query = self._select(_c.summary).where(_c.summary.is_not(None))
        texts = self._connection.scalars(query.where(_c.rules == rules) if rules else query)
        return list(json.loads(f"[{','.join(texts)}]"))

    def page(self, section: Section, after: tuple[int, str], most: int) -> list[Any]:
        """Rows with `started`, `id` and the `document` as text, oldest first."""
        order = _c.started, _c.id
        query = self._select(*order, _c.document).where(_c.section == section)
        return self._all(query.where(tuple_(*order) > after).order_by(*order).limit(most))

    def since(self, sequence: int, most: int) -> tuple[list[Row], int]:
        """What was saved after a sequence number, and the number that this reaches."""
        found = self._all(_SINCE, since=sequence, most=most)
        return list(map(_row, found)), found[-1].sequence if found else sequence

    def with_ids(self, ids: Collection[str]) -> list[Row]:
        return list(map(_row, self._all(_WITH_IDS, ids=list(ids)))) if ids else []

    def save(self, rows: Sequence[Row]) -> None:
        """The caller holds the lock, so sequence numbers are committed in their order."""
        if not rows or (last := self.lock()) is None:
            return
        # Numbers keep up with the time, so that none is used again after a backup is restored.
        last = max(last, at := milliseconds())
        self._connection.execute(
            _saving(self._connection.dialect.name),
            [columns_of(row, self._player, n, at) for n, row in enumerate(rows, last + 1)],
        )
        values = {"owner": self._player, "sequence": last + len(rows), "visited_at": at}
        self._connection.execute(_NOTE_SAVE, values)

    def _select(self, *columns: Any) -> Select[Any]:
        return select(*columns).where(_c.player == self._player)

    def _all(self, query: Select[Any], **values: object) -> list[Any]:
        return list(self._connection.execute(query, {"owner": self._player, **values}))
