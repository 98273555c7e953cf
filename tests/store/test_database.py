"""Durability, damage, and sharing an SQLite file."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from osmosis.store.database import Database
from osmosis.store.errors import Unavailable
from osmosis.store.health import probe
from osmosis.store.migrate import migrate
from tests.databases import damage


@pytest.fixture
def file(tmp_path):
    with closing(Database(str(tmp_path / "games.db"))) as database:
        migrate(database)
    return database.file


def test_sqlite_flushes_every_commit_to_the_disk(file):
    with closing(Database(str(file))) as database, database.connected() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_the_probe_finds_damage_to_any_table_or_index(file):
    with closing(sqlite3.connect(file)) as connection:
        listed = "SELECT name FROM sqlite_master WHERE tbl_name != 'osmosis_version' AND rootpage"
        names = [name for (name,) in connection.execute(listed)]
    assert "documents" in names
    sound, noticed = file.read_bytes(), {}
    for name in names:
        file.write_bytes(sound)
        damage(file, name)
        try:
            with closing(Database(str(file))) as database, database.connected() as connection:
                probe(connection)
        except Unavailable as error:
            noticed[name] = "damaged" in str(error)
    assert noticed == dict.fromkeys(names, True)


def test_the_probe_finds_that_the_games_are_missing(database):
    with database.connected() as connection:
        probe(connection)
        connection.exec_driver_sql("ALTER TABLE documents RENAME TO away")
    with pytest.raises(Unavailable), database.connected() as connection:
        probe(connection)


def test_no_other_process_can_write_or_checkpoint_during_a_write(file):
    other = [
        *(sys.executable, "-c"),
        f"import filelock; filelock.FileLock({f'{file}.lock'!r}, timeout=0).acquire()",
    ]
    with closing(Database(str(file))) as database:
        with database.writing():
            assert b"Timeout" in subprocess.run(other, capture_output=True, check=False).stderr
        subprocess.run(other, check=True)
