"""Players' messages to the operator."""

import datetime
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from osmosis.play.times import as_datetime
from osmosis.store.clock import milliseconds
from osmosis.store.database import upsert
from osmosis.store.devices import Device
from osmosis.store.schema import feedback


@dataclass(frozen=True)
class Note:
    message: str
    contact: str | None
    record: str | None  # of the game on the table


def send(connection: Connection, sender: Device, note: Note, outbox_id: str | None) -> None:
    origin = {"player": sender.player, "device": sender.id, "outbox_id": outbox_id}
    adding = upsert(connection.dialect.name, feedback).on_conflict_do_nothing()
    connection.execute(adding, {"sent_at": milliseconds(), **origin, **asdict(note)})


def delete_all(connection: Connection, player: str) -> None:
    connection.execute(delete(feedback).filter_by(player=player))


def received(connection: Connection) -> list[tuple[datetime.datetime, Note]]:
    """Oldest first."""
    query = select(*feedback.c["sent_at", "message", "contact", "record"]).order_by(feedback.c.id)
    return [(as_datetime(at), Note(*fields)) for at, *fields in connection.execute(query)]
