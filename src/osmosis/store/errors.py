"""What the store can refuse, in words for players."""

from osmosis.engine.errors import OsmosisError


class NoSuchGame(OsmosisError):
    """Also raised for another player's game, so that nobody learns which games exist."""

    def __init__(self) -> None:
        super().__init__("There is no such game")


class StaleVersion(OsmosisError):
    """A change meant for a game that has moved on since."""


class Unavailable(OsmosisError):
    """The database cannot be used just now. The driver's own error is the cause."""
