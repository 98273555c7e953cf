"""Alembic's scripts. `osmosis.store.migrate` runs them."""
