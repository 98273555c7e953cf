"""The `osmosis` command."""
