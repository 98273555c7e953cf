"""Keeping a device's copy of the games in step: it sends its changes, and gets everyone else's."""

from dataclasses import dataclass, field

from fastapi import APIRouter
from sqlalchemy import Connection

from osmosis.play.document import GameDocument
from osmosis.play.entries import Entry
from osmosis.play.kept import arrivals, kept_of
from osmosis.play.merge import take_in
from osmosis.play.places import PRACTICE
from osmosis.server import bodies, limits
from osmosis.server.context import Context, RequestContext
from osmosis.store import players
from osmosis.store.games import Games

router = APIRouter(prefix="/api")

_PAGE = 200
# A game shows only once its transaction ends, so each round looks back further than one can last.
_OVERLAP = 15_000


@dataclass(frozen=True)
class Synced:
    player: str
    deleted_at: int  # if `player` is not the one asked about, the mark of that one
    games: list[Entry] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)  # why, by id
    since: str = ""
    more: bool = False
    tally: str | None = None  # a device whose own is greater holds what the server has lost
    devices: int = 1


@router.post("/sync")
async def sync(body: bodies.Sync, context: Context) -> Synced:
    context.spend(limits.SYNCS)
    known = await context.store.read(players.find, context.player)
    if body.is_first or not known:  # not always, or a late answer would undo a change of cookie
        await context.admit()
    if body.player not in (None, context.player):
        await context.store.write(players.enrol, context.player, context.now.at)
        earlier = await context.store.read(players.find, str(body.player))
        return Synced(context.player, earlier.deleted_at if earlier else 0)

    deleted_at = known.deleted_at if known else 0
    if body.deleted_at > deleted_at:
        mark = min(body.deleted_at, context.now.at)
        deleted_at = await context.store.write(
            players.delete_up_to, context.player, mark, context.now.at
        )
    games: list[GameDocument] = []
    refused: dict[str, str] = {}
    if body.games:
        games, refused = await context.pool.advice.run(
            arrivals, body.games, context.now.at, deleted_at
        )
        await context.write(lambda here, mark: _merge(here, games, mark))
        context.services.games_lost.set()
    return await context.store.read(_news, context, body, games, refused)


def _merge(games: Games, sent: list[GameDocument], deleted_at: int) -> None:
    here = games.with_ids(saved.id for saved in sent) + games.in_places([PRACTICE])
    games.save(*take_in(here, sent, deleted_at).changed)


def _news(
    connection: Connection,
    context: RequestContext,
    body: bodies.Sync,
    sent: list[GameDocument],
    refused: dict[str, str],
) -> Synced:
    games, (at, _, after) = Games(connection, context.player), body.since.partition("-")
    page = games.saved_since(int(at or 0), after, _PAGE)
    more = len(page) == _PAGE
    news = {saved.id: (saved, at) for saved, at in page + games.saved_with_ids(s.id for s in sent)}
    player = players.find(connection, context.player)
    return Synced(
        player=context.player,
        deleted_at=player.deleted_at if player else 0,
        games=[kept_of(saved) | {"saved_at": at} for saved, at in news.values()],
        refused=refused,
        since=f"{page[-1][1]}-{page[-1][0].id}" if more else f"{context.now.at - _OVERLAP}-",
        more=more,
        tally=str(games.tally()) if body.is_first and not more else None,
        devices=player.devices if player else 1,
    )
