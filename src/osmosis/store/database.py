"""Connections and transactions, and all that differs between SQLite and PostgreSQL."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc
from sqlalchemy.dialects import postgresql, sqlite

from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.engine.language import later
from osmosis.store.address import database_url
from osmosis.store.errors import Unavailable

TIMEOUT = 3.0  # seconds to wait for a lock or a connection
READERS, _WRITERS = 4, 4  # connections of one process

_FULL = later("The server's disk is full, so nothing can be saved until there is room")
BUSY = later("The database is busy: try again in a moment")
_READ_ONLY = later("The database is read-only just now, so nothing can be saved")
_AWAY = later("The database cannot be reached just now: try again in a moment")
_DAMAGED = later("The database is damaged: whoever runs this server must restore it from a backup")
_CAUSES = {  # by SQLite's error name, or PostgreSQL's SQLSTATE
    "SQLITE_FULL": _FULL,
    "53100": _FULL,
    "SQLITE_IOERR_WRITE": later("The server cannot write to its disk, which may be full"),
    "SQLITE_READONLY": _READ_ONLY,
    "25006": _READ_ONLY,
    "SQLITE_BUSY": BUSY,
    "55P03": BUSY,
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_CORRUPT_INDEX": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "XX001": _DAMAGED,
    "XX002": _DAMAGED,
}


class Database:
    def __init__(self, address: str | None = None) -> None:
        self.url = database_url(address)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = Path(str(self.url.database)) if self.is_sqlite else None
        self._engine = _sqlite(self.url) if self.is_sqlite else _postgresql(self.url)
        # SQLite takes one writer at a time, and has the others poll. A queue is quicker.
        self.writers = 1 if self.is_sqlite else _WRITERS
        # Before 3.51.3, SQLite can damage a file if one process writes while another checkpoints:
        # see sqlite.org/wal.html#walresetbug. So processes take turns.
        self._turn = self.file and FileLock(f"{self.file}.lock", TIMEOUT, poll_interval=0.002)

    def __str__(self) -> str:
        """Its name for logs and messages, without any password."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    def make_folder(self) -> None:
        try:
            if self.file:
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise OsmosisError(f"The folder for {self} cannot be made: {error.strerror}") from error

    @contextmanager
    def opening(self) -> Iterator[None]:
        """At the start it is the operator who reads a failure, and needs the driver's words."""
        try:
            yield
        except Unavailable as error:
            why = str(error.__cause__ or error).partition("\n")[0]
            raise OsmosisError(f"The database {self} cannot be opened: {why}") from error

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection on which each statement is a transaction of its own."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except (exc.IntegrityError, exc.DataError):
            raise  # a fault of ours, which trying again will not mend
        except exc.DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorname", getattr(error.orig, "sqlstate", ""))
            raise Unavailable(_CAUSES.get(code, _AWAY)) from error.orig
        except exc.TimeoutError as error:
            raise Unavailable(BUSY) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.connected() as connection, self._alone(), transaction(connection):
            yield connection

    def erase_log(self) -> None:
        """SQLite's log would otherwise hold deleted rows until they happen to be overwritten."""
        if self.is_sqlite:
            with self.connected() as connection, self._alone():
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        try:
            with self._turn or nullcontext():
                yield
        except Timeout:
            raise Unavailable(BUSY) from None
        except OSError as error:  # the lock file cannot be made
            raise Unavailable(_READ_ONLY) from error

    def use_write_ahead_log(self) -> None:
        """Let SQLite read while it writes. The file remembers this."""
        if not self.is_sqlite:
            return
        # This pragma alone does not wait for another server that is starting too.
        for _ in range(100):
            with suppress(Unavailable), self.connected() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
                return
            time.sleep(TIMEOUT / 100)
        raise Unavailable(BUSY)

    def close(self) -> None:
        self._engine.dispose()


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """All or nothing: after an error, leaving `connected` rolls the block back."""
    # SQLite has no FOR UPDATE, so it locks the whole file from the start.
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN"
    )
    yield
    connection.commit()


def upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be given an ON CONFLICT clause."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def _sqlite(url: URL) -> Engine:
    engine = _pooled(url, timeout=TIMEOUT, isolation_level=None)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # FULL has each commit on the disk before it is acknowledged. macOS needs fullfsync too.
        connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            " PRAGMA secure_delete = ON"
        )

    return engine


def _postgresql(url: URL) -> Engine:
    wait = int(TIMEOUT * 1000)
    try:
        engine = _pooled(
            url,
            autocommit=True,
            client_encoding="utf8",
            connect_timeout=int(TIMEOUT),
            tcp_user_timeout=3 * wait,
        )
    except ImportError as error:
        raise OsmosisError(
            "PostgreSQL needs the extra named postgres: pip install 'psycopg[binary]'"
        ) from error
    except exc.ArgumentError as error:  # about the hosts or ports after its question mark
        raise BadInput(f"The database's address cannot be read: {error}") from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # The second releases the locks of a machine that has gone away.
        connection.execute(
            f"SET lock_timeout = {wait}; SET idle_in_transaction_session_timeout = '30s'"
        )

    return engine


def _pooled(url: URL, **connect_args: object) -> Engine:
    return create_engine(
        url,
        connect_args=connect_args,
        pool_size=READERS + _WRITERS,
        max_overflow=0,
        pool_timeout=TIMEOUT,
        pool_use_lifo=True,
        hide_parameters=True,
    )
