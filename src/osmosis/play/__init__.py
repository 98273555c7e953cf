"""The rules of the house: what counts, which game is on the table, and how two copies merge.

These are plain functions from saved games, a command and the time to changed games and a reply.
They use the standard library alone and do no I/O: a host loads, calls and saves.
"""
