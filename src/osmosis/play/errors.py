"""The refusals that operations add to the engine's."""

from osmosis.engine.errors import OsmosisError
from osmosis.engine.language import tr


class NoSuchGame(OsmosisError):
    """Also raised for another player's game, so that nobody learns which games exist."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message or tr("There is no such game"))


class StaleVersion(OsmosisError):
    """A change meant for a game that has moved on since."""


def status_of(error: OsmosisError) -> int:
    """The HTTP status, by which the page tells refusals apart."""
    return {NoSuchGame: 404, StaleVersion: 409}.get(type(error), 422)
