"""How the store fails, in words for players."""

from osmosis.engine.errors import OsmosisError


class Unavailable(OsmosisError):
    """The database cannot be used just now. The driver's own error is the cause.

    Its message is English, for the log. The server translates it for a player.
    """
