"""What all the requests of one server process share."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from osmosis.server.limits import IMPORTS_AT_ONCE, Limiter
from osmosis.server.pool import Pool
from osmosis.store.database import Database

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@dataclass
class Store:
    """Runs the store's functions in threads, since they wait for the database."""

    database: Database

    async def read(self, query: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        return await run_in_threadpool(_within, self.database.reading(), query, arguments)

    async def write(self, change: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        """Run one transaction, and return once it is stored."""
        return await run_in_threadpool(_within, self.database.writing(), change, arguments)


@dataclass
class Services:
    store: Store
    pool: Pool
    limiter: Limiter = field(default_factory=Limiter)
    imports: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(IMPORTS_AT_ONCE))
    games_lost: asyncio.Event = field(default_factory=asyncio.Event)  # wakes the chores


def _within(
    transaction: AbstractContextManager[Connection],
    work: Callable[..., T],
    arguments: tuple[object, ...],
) -> T:
    with transaction as connection:
        return work(connection, *arguments)
