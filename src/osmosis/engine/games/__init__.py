"""One module of rules for each game."""
