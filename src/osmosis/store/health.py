"""Whether the database can be read."""

from sqlalchemy import Connection, Index, PrimaryKeyConstraint, select

from osmosis.store.schema import metadata


def probe(connection: Connection) -> None:
    """Read the first entry of every table and index, which costs the same at any size.

    Every search starts at a root, so damage that fails all requests fails this too.
    """
    for table in metadata.tables.values():
        connection.execute(select(table).limit(1)).all()
        indexes: list[PrimaryKeyConstraint | Index] = [table.primary_key, *table.indexes]
        for index in indexes:
            connection.execute(select(*index.columns).order_by(*index.columns).limit(1)).all()
