"""Empty databases for tests and benchmarks.

SQLite is always there. PostgreSQL joins it when OSMOSIS_TEST_POSTGRES holds the URL of a server on
which databases may be created and dropped.
"""

import os
import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

POSTGRES = os.environ.get("OSMOSIS_TEST_POSTGRES", "")
KINDS = ["sqlite", "postgresql"] if POSTGRES else ["sqlite"]
NOTICE = (
    "Databases: SQLite and PostgreSQL."
    if POSTGRES
    else "Databases: SQLite only. To add PostgreSQL, set OSMOSIS_TEST_POSTGRES to its URL."
)


@contextmanager
def empty_database(kind: str) -> Iterator[str]:
    if kind == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{Path(folder, 'osmosis.db')}"
        return
    from sqlalchemy import make_url

    name = f"osmosis_test_{secrets.token_hex(6)}"
    administer(f"CREATE DATABASE {name}")
    try:
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def administer(statement: str) -> None:
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        connection.execute(statement)


def damage(file: Path, name: str) -> None:
    """Overwrite the root of a table or index, in an SQLite file that nobody has open."""
    with closing(sqlite3.connect(file)) as connection:
        where = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(where, [name]).fetchone()
    with file.open("r+b") as pages:
        pages.seek((page - 1) * size)
        pages.write(b"\xff" * size)
