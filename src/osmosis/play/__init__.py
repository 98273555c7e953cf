"""A player's games: what counts, which game is on the table, and how two copies merge.

Nothing here does I/O. A host loads documents, runs one of the `operations` and saves what changed.
"""
