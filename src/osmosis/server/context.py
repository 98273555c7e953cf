"""One request's player, and its ways to their games and to the analysis workers."""

import hashlib
import re
import secrets
from collections.abc import Callable
from typing import Annotated, TypeAlias, TypeVar

from fastapi import Depends, Request, Response
from sqlalchemy import Connection

from osmosis.play.deletion import added_after
from osmosis.play.document import GameDocument
from osmosis.play.replies import Answer, AnyGameReply, game_reply, kept_reply
from osmosis.play.times import Now
from osmosis.server import limits
from osmosis.server.pool import Pool
from osmosis.server.services import Services, Store
from osmosis.store import players
from osmosis.store.clock import milliseconds
from osmosis.store.games import Games

T = TypeVar("T")

COOKIE = "osmosis_player"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class RequestContext:
    def __init__(
        self, request: Request, response: Response, memory: bool = False, keep: bool = False
    ) -> None:
        self._request, self._response, self._memory, self._keep = request, response, memory, keep
        self.services: Services = request.app.state.services
        self.store: Store = self.services.store
        self.pool: Pool = self.services.pool
        # A token that this database does not know is kept all the same. Cookies ignore ports, so
        # replacing it would cut the player off from another server on the same machine.
        token = request.cookies.get(COOKIE, "")
        self.token = token if _TOKEN.fullmatch(token) else new_token()
        self.player = hashed(self.token)
        # Each player holds a copy of their own, and a restart may come with a restored backup.
        self.now = Now(milliseconds(), hashed(self.services.run + self.player)[:8])

    def spend(self, rate: limits.Rate) -> None:
        client = self._request.client
        self.services.limiter.spend(rate, client.host if client else "")

    async def admit(self) -> None:
        """Set or renew the cookie, before a write that may make a new player."""
        if not await self.store.read(players.find, self.player):
            self.spend(limits.NEW_PLAYERS)
        self._set_cookie(self.token, _COOKIE_SECONDS)

    def become(self, token: str) -> None:
        self.token, self.player = token, hashed(token)
        self._set_cookie(token, _COOKIE_SECONDS)

    def dismiss(self) -> None:
        self._set_cookie("", 0)

    async def read(self, query: Callable[[Games], T]) -> T:
        return await self.store.read(lambda connection: query(Games(connection, self.player)))

    async def load(self, game_id: str) -> GameDocument:
        return await self.read(lambda games: games.get(game_id))

    async def edit(
        self, game_id: str, command: Callable[[GameDocument], GameDocument]
    ) -> GameDocument:
        def edit(connection: Connection) -> GameDocument:
            games = Games(connection, self.player, to_change=True)
            before = games.get(game_id)
            games.update(before, after := command(before))
            return after

        return await self.store.write(edit)

    async def write(self, change: Callable[[Games, int], T]) -> T:
        """A change that may add games. It is given the mark of the player's last deletion."""

        def write(connection: Connection) -> T:
            deleted_at = players.enrol(connection, self.player, self.now.at)
            return change(Games(connection, self.player, to_change=True), deleted_at)

        return await self.store.write(write)

    async def add(self, new: GameDocument) -> GameDocument:
        def add(games: Games, deleted_at: int) -> GameDocument:
            games.save(added := added_after(new, deleted_at))
            return added

        return await self.write(add)

    def reply(self, saved: GameDocument) -> Answer:
        return kept_reply(saved, self._memory) if self._keep else self.show(saved)

    def show(self, saved: GameDocument) -> AnyGameReply:
        """For a moment of a game's past, which is not to be kept."""
        return game_reply(saved, self._memory)

    def _set_cookie(self, token: str, seconds: int) -> None:
        is_https = self._request.scope["scheme"] == "https"
        self._response.set_cookie(
            COOKIE, token, max_age=seconds, secure=is_https, httponly=True, samesite="lax"
        )


async def _context(request: Request, response: Response) -> RequestContext:
    return RequestContext(request, response)


async def _game_context(
    request: Request, response: Response, memory: bool = False, keep: bool = False
) -> RequestContext:
    return RequestContext(request, response, memory, keep)


Context: TypeAlias = Annotated[RequestContext, Depends(_context)]
GameContext: TypeAlias = Annotated[RequestContext, Depends(_game_context)]  # answers with a game
