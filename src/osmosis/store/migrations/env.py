"""Alembic runs this file, inside the transaction that `migrate` has opened and locked."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
