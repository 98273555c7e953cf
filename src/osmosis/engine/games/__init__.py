"""One module of rules for each game, and what the games with columns share."""
