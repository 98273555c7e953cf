"""A device's outbox arrives here, and the device is told what is new."""

from typing import TypedDict

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from osmosis.play.document import Document
from osmosis.play.merge import take_in
from osmosis.play.operations.run import to_json
from osmosis.play.rows import Row
from osmosis.server import bodies, jobs, limits
from osmosis.server.context import Context
from osmosis.server.routes import feedback
from osmosis.server.server_copy import ServerCopy
from osmosis.store import devices
from osmosis.store.games import Games

router = APIRouter(prefix="/api")

_PAGE = 200
_SEEN_EVERY = 60 * 60 * 1000  # a device that only asks for news costs no write in between


class Synced(TypedDict):
    player: str
    # The device holds another player's games, or has been told of more than the server now has, as
    # after a restored backup. Its documents were not taken, and it is to send all that it has.
    start_over: bool
    rows: list[Row]  # those sent, as merged, and a page of what else is new
    since: int
    more: bool
    refused: dict[str, str]  # why, by id
    delivered: list[str]  # the ids of the messages that were taken
    devices: int
    deleted_at: int


@router.post("/sync", include_in_schema=False)
async def sync(context: Context) -> Response:
    body = await context.body(bodies.Sync)
    context.spend(limits.SYNCS)
    device = await context.device()
    is_ahead = body.player == device.player and (body.since or 0) > device.sequence
    start_over = is_ahead or body.player != device.player
    delivered = await feedback.deliver(context, device, body.messages)
    sent: list[Document] = []
    refused: dict[str, str] = {}
    if body.documents and not start_over:
        sent, refused = await context.pool.bulk.run(jobs.verify_all, body.documents)
    ids = [doc.id for doc in sent]

    def news(connection: Connection) -> Synced | None:
        if body.since is None:  # a page that is closing hears no answer
            return None
        games = Games(connection, device.player)
        page, last = games.since(0 if start_over else body.since, _PAGE)
        return Synced(
            player=device.player,
            start_over=start_over,
            rows=page + games.with_ids(set(ids) - {row["id"] for row in page}),
            # It stays behind the device's, so that the device is told again after a lost answer.
            since=min(last, device.sequence) if is_ahead else last,
            more=len(page) == _PAGE,
            refused=refused,
            delivered=delivered,
            devices=len(devices.of_player(connection, device.player)),
            deleted_at=devices.deleted_at(connection, device.player),
        )

    def noted_news(connection: Connection) -> Synced | None:
        if found := news(connection):
            devices.note_sync(connection, device, found["since"], body.name, context.at)
        return found

    if sent:
        copy = ServerCopy(context.services, device.player)
        found = await copy.merge_and(noted_news, ids, lambda find: take_in(sent, find).changed)
    elif found := await context.store.read(news):
        is_due = context.at > device.seen_at + _SEEN_EVERY or body.name != device.name
        if (told := found["since"]) > device.sequence or is_due:
            await context.store.write(devices.note_sync, device, told, body.name, context.at)
    return context.json(to_json(found))
