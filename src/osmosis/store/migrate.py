"""Bringing a database up to this release's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from osmosis.engine.errors import OsmosisError
from osmosis.store.database import Database

VERSION_TABLE = "osmosis_version"
_SCRIPTS = Path(__file__).with_name("migrations")
_LOCK = 52_13_04  # any number, as long as every release takes the same


def migrate(database: Database) -> None:
    """Apply every missing migration or none. Servers that start together take turns."""
    database.make_folder()
    with database.opening(), database.writing() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL lock_timeout = '10min'")
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        _revisions(database, connection)
        config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
        config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
        command.upgrade(config, "head")
    database.use_write_ahead_log()


def is_in_use(database: Database) -> bool:
    """Whether a server has made its tables there. Asking creates and changes nothing."""
    if database.file and not database.file.exists():
        return False
    with database.opening(), database.connected() as connection:
        return bool(_revisions(database, connection))


def _revisions(database: Database, connection: Connection) -> tuple[str, ...]:
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    applied = context.get_current_heads()
    known = {script.revision for script in ScriptDirectory(_SCRIPTS).walk_revisions()}
    if not known.issuperset(applied):
        raise OsmosisError(
            f"The database {database} comes from a newer release of Osmosis, and was left"
            " untouched: upgrade Osmosis, or name another with --database"
        )
    return applied
