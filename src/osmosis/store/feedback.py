"""Players' messages to the operator."""

import datetime
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, insert, select

from osmosis.play.times import as_datetime
from osmosis.store.schema import feedback


@dataclass(frozen=True)
class Note:
    message: str
    contact: str | None
    record: str | None  # of the game on the table


def send(connection: Connection, player: str, note: Note, at: int) -> None:
    connection.execute(insert(feedback), {"player": player, "sent_at": at, **asdict(note)})


def received(connection: Connection) -> list[tuple[datetime.datetime, Note]]:
    """Oldest first."""
    query = select(*feedback.c["sent_at", "message", "contact", "record"]).order_by(feedback.c.id)
    return [(as_datetime(at), Note(*fields)) for at, *fields in connection.execute(query)]
