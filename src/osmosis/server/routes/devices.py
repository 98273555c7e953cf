"""A player's devices: inviting one, joining, leaving, and removing one."""

import datetime
import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import segno
from fastapi import APIRouter, HTTPException
from sqlalchemy import Connection

from osmosis.engine.errors import BadInput
from osmosis.engine.language import tr, trn
from osmosis.play.codec import decode
from osmosis.play.document import Document, GameDocument
from osmosis.play.merge import Find, restore
from osmosis.play.rows import EXPORTED
from osmosis.play.times import as_datetime
from osmosis.server import bodies, limits
from osmosis.server.context import Context, RequestContext, hashed
from osmosis.server.server_copy import ServerCopy
from osmosis.store import devices, invites, recovery, rosters
from osmosis.store.clock import milliseconds
from osmosis.store.games import Games

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class ListedDevice:
    id: str
    name: str  # to show, such as "Safari on iPhone"
    system: str  # such as "iPhone", or empty if it is not known
    number: int  # in the order of adding, which tells devices of one name apart
    added_at: datetime.datetime | None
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

    def describe(connection: Connection) -> Iterator[ListedDevice]:
        found = devices.in_use(connection, own.player)
        for number, member in enumerate(rosters.of_player(connection, own.player).members, 1):
            is_dated = member.added_at != rosters.UNKNOWN_TIME
            added_at = as_datetime(member.added_at) if is_dated else None
            for one in (one for one in found if one.public_id == member.device):
                browser, _, system = one.name.partition("/")
                name, seen_at = _device_name(browser, system), as_datetime(one.seen_at)
                yield ListedDevice(
                    one.public_id, name, system, number, added_at, seen_at, one.id == own.id
                )

    found = await context.store.read(lambda connection: list(describe(connection)))
    return Devices(len(found), found)


def _device_name(browser: str, system: str) -> str:
    if browser and system:
        # Translators: names a device, as in "Safari on iPhone".
        return tr("{browser} on {system}", browser=browser, system=system)
    return tr("A browser on {system}", system=system) if system else browser


@router.delete("/devices/{id}", status_code=204)
async def remove_device(id: str, context: Context) -> None:
    """The device goes on as a new player, with whatever games it holds itself."""
    own = await context.device()

    def remove(connection: Connection) -> None:
        Games(connection, own.player).lock()
        found = devices.of_player(connection, own.player)
        # This device may itself have been removed since the request began.
        is_member = any(one.id == own.id for one in found)
        for device in found if is_member else ():
            if device.public_id == id and own.id not in (device.id, device.successor):
                recovery.remove_absent(connection, own.player, milliseconds())
                return devices.remove(connection, device, milliseconds())
        raise HTTPException(404, tr("No other device of yours has that id"))

    await context.store.write(remove)


@router.post("/invitations", openapi_extra=bodies.schema_of(bodies.Invite))
async def invite(context: Context) -> Invitation:
    game = (await context.body(bodies.Invite)).game
    context.spend(limits.INVITATIONS)
    device, code = await context.device(), secrets.token_urlsafe(16)
    expires_at = context.at + limits.INVITATION_MINUTES * 60_000

    def add(connection: Connection) -> None:
        Games(connection, device.player).lock()
        player = devices.known(connection, device.id).player  # it may just have been removed
        recovery.stay(connection, device.id)
        invites.add(connection, hashed(code), player, context.at, expires_at)

    await context.store.write(add)
    link = f"{context.root}#join={code}"  # a fragment reaches no log
    link += f"&game={game}" if game else ""
    picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
    return Invitation(link, picture, limits.INVITATION_MINUTES)


@router.post("/join", status_code=204, openapi_extra=bodies.schema_of(bodies.Join))
async def join(context: Context) -> None:
    """Merges this player's games into the inviter's, who gets this player's devices too."""
    code = (await context.body(bodies.Join)).code
    context.spend(limits.INVITATIONS)
    guest = await context.device()

    def inviter(connection: Connection) -> str:
        if found := invites.take(connection, hashed(code), guest.id, context.at):
            recovery.stay(connection, guest.id)
            return found
        raise BadInput(
            trn(
                "This link has been used or withdrawn, or is over {n} minute old: make a new one on"
                " the other device",
                "This link has been used or withdrawn, or is over {n} minutes old: make a new one"
                " on the other device",
                limits.INVITATION_MINUTES,
            )
        )

    def unite(connection: Connection) -> None:
        Games(connection, host).lock()
        # A removal may have withdrawn the invitation while the games were copied.
        devices.unite(connection, guest.player, inviter(connection), milliseconds())

    host = await context.store.write(inviter)
    if host != guest.player:  # as it is for a guest who asks again
        await _copy_games(context, guest.player, host)
        await context.store.write(unite)
    elif len(await context.store.read(devices.in_use, host)) == 1:
        raise BadInput(
            tr("This browser has those games already: open a new link on the other device")
        )


@router.post("/leave", status_code=204)
async def leave(context: Context) -> None:
    """Goes on as a new player, with a copy of the games."""
    context.spend(limits.TRANSFERS)
    device = await context.device()

    def part(connection: Connection, player: str) -> None:
        recovery.remove_absent(connection, device.player, milliseconds())
        devices.move(connection, device, player, milliseconds())

    if len(await context.store.read(devices.in_use, device.player)) > 1:
        player = await context.store.write(devices.new_player, context.at)
        await _copy_games(context, device.player, player)
        await context.store.write(part, player)


async def _copy_games(context: RequestContext, source: str, target: str) -> None:
    def restored(games: list[GameDocument], find: Find) -> list[Document]:
        return restore(games, find).changed

    for section in (*EXPORTED, "scratch"):
        async for page in ServerCopy(context.services, source).pages(section):
            docs = (decode(json.loads(row.document)) for row in page)
            games = [doc for doc in docs if isinstance(doc, GameDocument)]
            ids = [row.id for row in page]
            await ServerCopy(context.services, target).merge(ids, partial(restored, games))
