"""What players keep: tables, queries and migrations."""
