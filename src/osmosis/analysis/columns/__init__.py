"""The coach of the games that build in columns: Canfield and Klondike."""
