"""A player's devices: inviting one, joining, leaving, and putting one out."""

import datetime
import json
import secrets
from dataclasses import dataclass
from functools import partial

import segno
from fastapi import APIRouter, HTTPException
from sqlalchemy import Connection

from osmosis.engine.errors import BadInput
from osmosis.play.codec import decode
from osmosis.play.document import Document, GameDocument
from osmosis.play.merge import Find, restore
from osmosis.play.rows import EXPORTED
from osmosis.play.times import as_datetime
from osmosis.server import bodies, limits
from osmosis.server.context import Context, RequestContext, hashed
from osmosis.server.server_copy import ServerCopy
from osmosis.store import devices, invites

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class ListedDevice:
    id: str
    name: str
    seen_at: datetime.datetime
    is_this_one: bool


@dataclass(frozen=True)
class Devices:
    count: int
    devices: list[ListedDevice]


@dataclass(frozen=True)
class Invitation:
    link: str
    picture: str  # the link as a QR code, in a data URL
    minutes: int


@router.get("/devices")
async def list_devices(context: Context) -> Devices:
    own = await context.device()
    listed = [
        ListedDevice(device.id[:16], device.name, as_datetime(device.seen_at), device.id == own.id)
        for device in await context.store.read(devices.of_player, own.player)
    ]
    return Devices(len(listed), listed)


@router.delete("/devices/{id}", status_code=204)
async def put_out(id: str, context: Context) -> None:
    """The device goes on as a new player, with whatever games it holds itself."""
    own = await context.device()

    def put_out(connection: Connection) -> None:
        for device in devices.of_player(connection, own.player):
            if device.id[:16] == id and device.id != own.id:
                return devices.move(connection, device, devices.new_player(connection, context.at))
        raise HTTPException(404, "No other device of yours has that id")

    await context.store.write(put_out)


@router.post("/invitations")
async def invite(context: Context) -> Invitation:
    context.spend(limits.INVITATIONS)
    player, code = (await context.device()).player, secrets.token_urlsafe(16)
    expires_at = context.at + limits.INVITATION_MINUTES * 60_000
    await context.store.write(invites.add, hashed(code), player, context.at, expires_at)
    link = f"{context.root}#join={code}"  # a fragment reaches no log
    picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
    return Invitation(link, picture, limits.INVITATION_MINUTES)


@router.post("/join", status_code=204, openapi_extra=bodies.schema_of(bodies.Join))
async def join(context: Context) -> None:
    """Merges this player's games into the inviter's, who gets this player's devices too."""
    code = (await context.body(bodies.Join)).code
    context.spend(limits.INVITATIONS)
    guest = await context.device()
    host = await context.store.write(invites.take, hashed(code), guest.id, context.at)
    if not host:
        raise BadInput(
            f"This link has been used, or is over {limits.INVITATION_MINUTES} minutes old: make a"
            " new one on the other device"
        )
    if host != guest.player:  # as it is for a guest who asks again
        await _copy_games(context, guest.player, host)
        await context.store.write(devices.unite, guest.player, host)
    elif len(await context.store.read(devices.of_player, host)) == 1:
        raise BadInput("This browser has those games already: open a new link on the other device")


@router.post("/leave", status_code=204)
async def leave(context: Context) -> None:
    """Goes on as a new player, with a copy of the games."""
    context.spend(limits.TRANSFERS)
    device = await context.device()
    if len(await context.store.read(devices.of_player, device.player)) > 1:
        player = await context.store.write(devices.new_player, context.at)
        await _copy_games(context, device.player, player)
        await context.store.write(devices.move, device, player)


async def _copy_games(context: RequestContext, source: str, target: str) -> None:
    def restored(games: list[GameDocument], find: Find) -> list[Document]:
        return restore(games, find).changed

    for section in (*EXPORTED, "scratch"):
        async for page in ServerCopy(context.services, source).pages(section):
            docs = (decode(json.loads(row.document)) for row in page)
            games = [doc for doc in docs if isinstance(doc, GameDocument)]
            ids = [row.id for row in page]
            await ServerCopy(context.services, target).merge(ids, partial(restored, games))
