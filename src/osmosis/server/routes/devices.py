"""A second device. Joining gives it the player's cookie, which is all that a player is."""

import hashlib
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass

import segno
from fastapi import APIRouter, Request

from osmosis.engine.errors import BadInput
from osmosis.play.document import GameDocument
from osmosis.server import bodies, limits
from osmosis.server.context import Context, RequestContext, hashed, new_token
from osmosis.server.merging import bring_in
from osmosis.store import invites, players
from osmosis.store.games import Games

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Devices:
    count: int


@dataclass(frozen=True)
class Invitation:
    link: str
    picture: str  # the link as a QR code, in a data URL
    minutes: int


@router.get("/devices")
async def count_devices(context: Context) -> Devices:
    player = await context.store.read(players.find, context.player)
    return Devices(player.devices if player else 1)


@router.post("/invitations")
async def invite(request: Request, context: Context) -> Invitation:
    context.spend(limits.INVITATIONS)
    await context.admit()
    code, at = secrets.token_urlsafe(16), context.now.at
    expires_at = at + limits.INVITATION_MINUTES * 60_000
    new = invites.Invite(hashed(code), _sealed(context.token, code), expires_at)
    await context.store.write(invites.add, new, at)
    link = f"{request.base_url}#join={code}"  # a fragment reaches no log
    picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
    return Invitation(link, picture, limits.INVITATION_MINUTES)


@router.post("/join", status_code=204)
async def join(body: bodies.Join, context: Context) -> None:
    """Merge this player's games into the inviter's, and be that player from now on."""
    context.spend(limits.INVITATIONS)
    guest = context.player
    taken, is_first = await context.store.write(
        invites.take, hashed(body.code), guest, context.now.at
    )
    if not taken:
        raise BadInput(
            f"This link has been used, or is over {limits.INVITATION_MINUTES} minutes old: make a"
            " new one on the other device"
        )
    token = _sealed(taken.sealed_cookie, body.code)
    if token == context.token:
        raise BadInput("This browser has those games already: open a new link on the other device")
    played = [saved for saved in await context.read(Games.all) if saved.progress.line]
    await _move_to(context, token, played)
    if is_first:
        await context.store.write(players.move_device, guest, context.player)


@router.post("/leave", status_code=204)
async def leave(context: Context) -> None:
    """Go on as a new player, with a copy of the games."""
    context.spend(limits.TRANSFERS)
    before = context.player
    await _move_to(context, new_token(), await context.read(Games.all))
    await context.store.write(players.count_devices, before, -1)


async def _move_to(context: RequestContext, token: str, games: list[GameDocument]) -> None:
    context.become(token)
    await bring_in(context, games, await context.write(lambda _, deleted_at: deleted_at))


def _sealed(token: str, code: str) -> str:
    """The cookie under a one-time pad that only the link holds, so the database never has it.
    Sealing it again opens it."""
    pad = hashlib.shake_256(f"seal {code}".encode()).digest(33)
    data = urlsafe_b64decode(token.ljust(44, "A"))
    return urlsafe_b64encode(bytes(a ^ b for a, b in zip(data, pad, strict=True))).decode()[:43]
