"""Bringing a database up to this release's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, select

from osmosis.engine.errors import OsmosisError
from osmosis.store.database import Database

VERSION_TABLE = "osmosis_version"
_LOCK = 52_13_04  # any number, as long as every release takes the same


def migrate(database: Database) -> None:
    """Apply every missing migration or none. Servers that start together take turns."""
    config = Config()
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with database.writing() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL lock_timeout = '10min'")
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        if not known.issuperset(context.get_current_heads()):
            raise OsmosisError(
                f"The database {database} comes from a newer release of Osmosis, and was left"
                " untouched: upgrade Osmosis, or name another with --database"
            )
        config.attributes.update(connection=connection, version_table=VERSION_TABLE)
        command.upgrade(config, "head")
    database.use_write_ahead_log()
