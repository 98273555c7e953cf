from contextlib import closing
from multiprocessing import get_context

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from osmosis import OsmosisError
from osmosis.store.database import Database
from osmosis.store.migrate import VERSION_TABLE, is_in_use, migrate
from osmosis.store.schema import metadata


def tables_of(database):
    with database.connected() as connection:
        return set(inspect(connection).get_table_names())


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    migrate(database)  # a second time changes nothing
    with database.connected() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def migrate_on_cue(address, cue):
    with closing(Database(address)) as database:
        cue.wait(60)
        migrate(database)


def test_processes_that_migrate_at_the_same_instant_take_turns(empty):
    spawning, address = get_context("spawn"), empty.url.render_as_string(hide_password=False)
    cue = spawning.Barrier(2)
    other = spawning.Process(target=migrate_on_cue, args=(address, cue))
    other.start()
    migrate_on_cue(address, cue)
    other.join()
    assert (other.exitcode, is_in_use(empty)) == (0, True)


def test_a_migration_that_fails_leaves_nothing_behind(empty):
    with empty.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE feedback (id INTEGER)")
    with pytest.raises(OsmosisError, match="already exists"):
        migrate(empty)
    assert tables_of(empty) == {"feedback"}


def test_a_database_from_a_newer_release_is_refused_untouched(empty):
    with empty.writing() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {VERSION_TABLE} (version_num TEXT)")
        connection.exec_driver_sql(f"INSERT INTO {VERSION_TABLE} VALUES ('9999')")
    before = empty.file and empty.file.read_bytes()
    for use in (migrate, is_in_use):
        with pytest.raises(OsmosisError, match="newer release"):
            use(empty)
    assert tables_of(empty) == {VERSION_TABLE}
    assert before == (empty.file and empty.file.read_bytes())
