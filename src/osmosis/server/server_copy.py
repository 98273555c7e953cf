"""The server's copy of a player's games: running an operation on it, and changing all of it."""

from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection

from osmosis.engine.catalog import RULE_SETS
from osmosis.play.codec import Json
from osmosis.play.dealing import parse_date
from osmosis.play.document import Document
from osmosis.play.history import read_bookmark
from osmosis.play.merge import Find
from osmosis.play.operations import OPERATIONS
from osmosis.play.operations.table import Reads
from osmosis.play.rows import UNJUDGED, Row, Section, row_of
from osmosis.server import jobs
from osmosis.server.context import hashed
from osmosis.server.pool import Lane
from osmosis.server.services import Services
from osmosis.store.clock import milliseconds
from osmosis.store.games import Games, Query

T = TypeVar("T")
Change: TypeAlias = Callable[[Find], list[Document]]

_PAGE = 200  # documents in one transaction, which other writers may have to wait for


class ServerCopy:
    def __init__(self, services: Services, player: str) -> None:
        self._services, self._player = services, player

    async def run(self, name: str, arguments: Json, lane: Lane | None = None) -> str:
        """The reply, as JSON. If the games change while it is worked out, it is run again."""
        pool, operation = self._services.pool, OPERATIONS[name]
        lane = lane or (pool.advice if operation.takes_long(arguments) else pool.quick)
        query = _query(operation.reads, arguments)
        # A restart may come with a restored backup, so each process is a writer of its own.
        writer = hashed(self._services.run + self._player)[:8]
        while True:
            loaded, summaries = await self._services.store.read(self._load, query, arguments)
            message = {
                "operation": name,
                "arguments": arguments,
                "documents": list(loaded.values()),
                "summaries": summaries,
                "at": milliseconds(),
                "writer": writer,
            }
            reply, changed, wanted = await lane.run(jobs.run_on_stored, message)
            added = [row["id"] for row in changed if row["id"] not in loaded]
            query = query._replace(ids=[*query.ids, *added], deal_keys=[*query.deal_keys, *wanted])
            store = self._services.store
            if not changed or await store.write(self._commit, query, loaded, changed):
                self._wake_the_judge(changed)
                return reply

    async def merge(self, ids: Iterable[str], change: Change) -> None:
        """Saves what `change` makes of the stored documents, in one transaction."""
        await self.merge_and(lambda _: None, ids, change)

    async def merge_and(
        self, then: Callable[[Connection], T], ids: Iterable[str], change: Change
    ) -> T:
        """The same, with more work in that transaction, which spares a second flush to the disk."""

        def merge(connection: Connection) -> tuple[list[Row], T]:
            (games := Games(connection, self._player)).lock()
            games.save(rows := list(map(row_of, change(games.finder(ids)))))
            return rows, then(connection)

        rows, result = await self._services.store.write(merge)
        self._wake_the_judge(rows)
        return result

    async def pages(self, section: Section) -> AsyncIterator[list[Any]]:
        after = (-1, "")
        while page := await self._services.store.read(self._page, section, after):
            yield page
            after = page[-1].started, page[-1].id

    def _page(self, connection: Connection, section: Section, after: tuple[int, str]) -> list[Any]:
        return Games(connection, self._player).page(section, after, _PAGE)

    def _load(
        self, connection: Connection, query: Query, arguments: Json
    ) -> tuple[dict[str, Json], list[Any]]:
        loaded = (games := Games(connection, self._player)).load(query)
        rules = arguments.get("rules") or loaded.get(arguments.get("id", ""), {}).get("rules")
        rules = rules if rules in RULE_SETS else None
        return loaded, games.summaries(rules) if query.reads.summaries else []

    def _commit(
        self, connection: Connection, query: Query, loaded: dict[str, Json], changed: list[Row]
    ) -> bool:
        (games := Games(connection, self._player)).lock()
        if games.load(query) != loaded:
            return False
        games.save(changed)
        return True

    def _wake_the_judge(self, rows: list[Row]) -> None:
        if any(row["group"] == UNJUDGED for row in rows):
            self._services.games_lost.set()


def _query(reads: Reads, arguments: Json) -> Query:
    named, date, before = (arguments.get(name) for name in (reads.games, "date", "before"))
    return Query(
        reads,
        ids=[named] if isinstance(named, str) else [doc["id"] for doc in named or ()],
        groups=[*reads.groups, *([str(parse_date(date))] if date else [])],
        before=None if before is None else read_bookmark(before),
    )
