"""A device's outbox arrives here, and the device is told what is new."""

from functools import partial
from typing import TypedDict

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from osmosis.play.codec import Json, decode
from osmosis.play.document import Document, GameDocument
from osmosis.play.merge import Find, take_in
from osmosis.play.operations.run import to_json
from osmosis.play.rows import Row
from osmosis.server import bodies, jobs, limits
from osmosis.server.context import Context, RequestContext
from osmosis.server.routes import feedback
from osmosis.server.server_copy import ServerCopy
from osmosis.store import devices, recovery, rosters
from osmosis.store.devices import Device
from osmosis.store.games import Games
from osmosis.store.rosters import Member, Roster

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
    roster: Json  # for the device to keep, and to show at each sync
    was_removed: bool  # from the player whose games it holds
    deleted_at: int


@router.post("/sync", include_in_schema=False)
async def sync(context: Context) -> Response:
    body = await context.body(bodies.Sync)
    context.spend(limits.SYNCS)
    device, shown = await context.device(), _shown(body, context.at)
    if shown and await context.store.read(recovery.is_behind, device, shown):
        device = await context.store.write(recovery.catch_up, device.id, shown, context.at)
    is_ahead = body.player == device.player and (body.since or 0) > device.sequence
    start_over = is_ahead or body.player != device.player
    if body.player == device.player:
        await _delete(context, device, body.deleted)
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
            # This stays below the device's own `since`, so if this answer is lost, the device is
            # again told to start over.
            since=min(last, device.sequence) if is_ahead else last,
            more=len(page) == _PAGE,
            refused=refused,
            delivered=delivered,
            devices=len(devices.in_use(connection, device.player)),
            roster=_to_keep(connection, device, shown)._asdict(),
            was_removed=_was_removed(connection, device, shown.player if shown else body.player),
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


def _shown(body: bodies.Sync, at: int) -> Roster | None:
    """The roster that the device sent. Members with a time in the future are left out, since no
    removal could override them."""
    if not body.roster:
        return None
    members = [Member(*one) for one in body.roster.members if max(one[1:]) <= at]
    return Roster(body.roster.player, members)


def _to_keep(connection: Connection, device: Device, shown: Roster | None) -> Roster:
    if shown and recovery.is_waiting(connection, device, shown):
        return shown
    roster = rosters.of_player(connection, device.player)
    return roster._replace(members=roster.members[-rosters.LONGEST :])


def _was_removed(connection: Connection, device: Device, player: str | None) -> bool:
    if not player or player == device.player:
        return False
    member = rosters.of_player(connection, player).member(device.public_id)
    return not member.is_in and member.removed_at >= max(device.moved_at, 1)


async def _delete(context: RequestContext, device: Device, deleted: dict[str, Json]) -> None:
    """All of a deletion comes in one request, whose work goes on if the page closes."""

    def change(tombstones: list[Document], find: Find) -> list[Document]:
        changed = {doc.id: doc for doc in take_in(tombstones, find).changed}
        # A game that outlives its tombstone is saved again, so that the device gets it back.
        kept = (find(doc.id) for doc in tombstones if doc.id not in changed)
        return [*changed.values(), *(doc for doc in kept if isinstance(doc, GameDocument))]

    every = [decode({"id": id, "deleted": True, "stamps": one}) for id, one in deleted.items()]
    pages = [every[first : first + _PAGE] for first in range(0, len(every), _PAGE)]
    for _ in pages:
        context.spend(limits.SYNCS)
    for page in pages:
        ids = [doc.id for doc in page]
        await ServerCopy(context.services, device.player).merge(ids, partial(change, page))
