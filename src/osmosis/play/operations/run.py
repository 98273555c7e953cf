"""Running one operation, from JSON to JSON. Nothing is stored, so it is safe to run it again."""

import dataclasses
import datetime
import json
from collections.abc import Callable
from typing import Any, NamedTuple

from osmosis.engine.errors import OsmosisError
from osmosis.engine.language import ENGLISH, Catalogue, speaking
from osmosis.play.codec import Json, decode
from osmosis.play.commands import Now
from osmosis.play.document import Document, Tombstone
from osmosis.play.errors import status_of
from osmosis.play.operations import OPERATIONS
from osmosis.play.operations.table import Call
from osmosis.play.operations.transfer import BATCH, FORMAT, GAME_BYTES, VERSION
from osmosis.play.rows import EXPORTED, Row, row_of
from osmosis.play.shared import FOR_THE_PAGE
from osmosis.play.statistics import Summary


class Host(NamedTuple):
    """The defaults are the browser's: it trusts its own store, and is in the player's time zone."""

    read: Callable[[object], Document] = decode
    zone_named: Callable[[str], datetime.tzinfo | None] = lambda _: None


class Effects(NamedTuple):
    reply: object
    changed: list[Row]  # to be stored
    # The deals of new games, and any others that the operation asks about. If one of them has games
    # that were not loaded, the host loads those too and runs the operation again.
    wanted: list[str]


def run(message: Json, host: Host) -> Effects:
    call = Call(
        documents={doc.id: doc for doc in map(host.read, message["documents"])},
        summaries=[Summary(*summary) for summary in message["summaries"]],
        now=Now(message["at"], message["writer"]),
        read=host.read,
        zone_named=host.zone_named,
    )
    reply = OPERATIONS[message["operation"]].function(call, **message["arguments"])
    changed = list(map(row_of, call.changed.values()))
    added = (row["cards"] for row in changed if row["id"] not in call.documents)
    return Effects(reply, changed, [*filter(None, added), *call.wanted])


def answer_text(message: str, catalogue: Catalogue = ENGLISH) -> str:
    with speaking(catalogue):
        return answer(json.loads(message), Host())


def answerer(catalogue: str) -> Callable[[str], str]:
    """What the page's worker calls. Its catalogue is given as JSON, or is empty for English."""
    language = Catalogue(**json.loads(catalogue)) if catalogue else ENGLISH
    return lambda message: answer_text(message, language)


def answer(message: Json, host: Host) -> str:
    """The outcome as the page gets it, from its worker or from /api/run."""
    try:
        effects = run(message, host)
    except OsmosisError as error:
        return to_json({"refusal": {"status": status_of(error), "detail": str(error)}})
    return to_json(effects._asdict())


def table_for_the_page() -> str:
    """What the build tells the page of the operations. See web/data/build.d.ts."""
    operations = {
        name: {"reads": operation.reads._asdict(), "is_slow": operation.is_slow}
        for name, operation in OPERATIONS.items()
    }
    transfer = {"format": FORMAT, "version": VERSION, "sections": EXPORTED, "batch": BATCH}
    transfer |= {"game_bytes": GAME_BYTES}
    tombstone = row_of(Tombstone("", {}))
    return to_json(
        {
            "operations": operations,
            "transfer": transfer,
            "tombstone": tombstone,
            "shared": FOR_THE_PAGE,
        }
    )


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> object:
    if isinstance(value, datetime.date):
        return value.isoformat().replace("+00:00", "Z")
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
