"""What the server asks of its worker processes. This module imports no web framework."""

import datetime
from zoneinfo import ZoneInfo

from osmosis.engine.errors import OsmosisError
from osmosis.play.codec import Json, decode, verified
from osmosis.play.document import Document, GameDocument
from osmosis.play.operations.run import Host, run, to_json
from osmosis.play.rows import Row


def _zone_named(name: str) -> datetime.tzinfo:
    """A zone that this server does not know is taken as UTC, so that the figures still come."""
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return datetime.UTC


FOR_A_PAGE = Host(verified, _zone_named)


def run_on_stored(message: Json) -> tuple[str, list[Row], list[str]]:
    reply, changed, wanted = run(message, Host(decode, _zone_named))
    return to_json(reply), changed, wanted


def verify_all(sent: list[Json]) -> tuple[list[Document], dict[str, str]]:
    """The documents that replay, and why each other one does not."""
    taken, refused = [], {}
    for value in sent:
        try:
            taken.append(verified(value))
        except OsmosisError as error:
            refused[ascii(value.get("id"))[1:-1][:16]] = str(error)
    return taken, refused


def record_of(document: Json) -> str | None:
    """None for a game that does not replay, so that the feedback is still stored."""
    games, _ = verify_all([document])
    return next((g.game().record() for g in games if isinstance(g, GameDocument)), None)
