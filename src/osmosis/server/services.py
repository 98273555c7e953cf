"""What all the requests of one server process share."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection

from osmosis.server.limits import IMPORTS_AT_ONCE, Limiter
from osmosis.server.pool import Pool
from osmosis.server.settings import Settings
from osmosis.store.database import BUSY, READERS, TIMEOUT, Database
from osmosis.store.errors import Unavailable

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Store:
    """Runs the store's functions in threads, since they wait for the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers = ThreadPoolExecutor(READERS)
        self._writers = ThreadPoolExecutor(database.writers)

    async def read(self, query: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        return await _within(self._readers, self._database.connected(), query, arguments)

    async def write(self, change: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        """Run one transaction, and return once it is stored."""
        return await _within(self._writers, self._database.writing(), change, arguments)

    async def erase_log(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._writers, self._database.erase_log)

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(cancel_futures=True)
        self._database.close()


async def _within(
    threads: Executor,
    connecting: AbstractContextManager[Connection],
    work: Callable[..., T],
    arguments: tuple[object, ...],
) -> T:
    def run() -> T:
        with connecting as connection:
            return work(connection, *arguments)

    context = copy_context()  # holds the request's language, for a refusal that the work raises
    try:
        async with asyncio.timeout(3 * TIMEOUT):  # so that a stalled database builds no backlog
            return await asyncio.get_running_loop().run_in_executor(threads, context.run, run)
    except TimeoutError:
        raise Unavailable(BUSY) from None


@dataclass
class Services:
    store: Store
    pool: Pool
    settings: Settings
    run: str = field(default_factory=secrets.token_hex)  # differs for each start of each process
    limiter: Limiter = field(default_factory=Limiter)
    imports: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(IMPORTS_AT_ONCE))
    games_lost: asyncio.Event = field(default_factory=asyncio.Event)  # wakes the judging
