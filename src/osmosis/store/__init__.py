"""SQL: the server's copy of each player's games, their devices and their feedback."""
