"""One request's player, and its ways to the database and the analysis workers."""

import hashlib
import re
import secrets
from collections.abc import Callable
from typing import Annotated, TypeAlias

from fastapi import Depends, Request, Response

from osmosis.server import limits
from osmosis.server.pool import Pool
from osmosis.server.replies import GameReply, game_reply
from osmosis.server.services import Services, Store
from osmosis.store import games, players
from osmosis.store.saved import Saved

COOKIE = "osmosis_player"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


class Visit:
    def __init__(self, request: Request, response: Response, with_memory: bool) -> None:
        self._request, self._response, self._with_memory = request, response, with_memory
        self.services: Services = request.app.state.services
        self.store: Store = self.services.store
        self.pool: Pool = self.services.pool
        # A token that this database does not know is kept all the same. Cookies ignore ports, so
        # replacing it would cut the player off from another server on the same machine.
        token = request.cookies.get(COOKIE, "")
        self._token = token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(32)
        self.player = hashlib.sha256(self._token.encode()).hexdigest()

    def spend(self, rate: limits.Rate) -> None:
        client = self._request.client
        self.services.limiter.spend(rate, client.host if client else "")

    async def admit(self) -> None:
        """Set or renew the cookie, before a write that may make a new player."""
        if not await self.store.read(players.is_known, self.player):
            self.spend(limits.NEW_PLAYERS)
        self._set_cookie(self._token, _COOKIE_SECONDS)

    def dismiss(self) -> None:
        self._set_cookie("", 0)

    async def load(self, game_id: str) -> Saved:
        return await self.store.read(games.load, self.player, game_id)

    async def edit(self, game_id: str, change: Callable[[Saved], None]) -> Saved:
        return await self.store.edit(games.edit, self.player, game_id, change)

    def reply(self, saved: Saved) -> GameReply:
        return game_reply(saved, self._with_memory)

    def _set_cookie(self, token: str, seconds: int) -> None:
        is_https = self._request.scope["scheme"] == "https"
        self._response.set_cookie(
            COOKIE, token, max_age=seconds, secure=is_https, httponly=True, samesite="lax"
        )


async def _visit(request: Request, response: Response) -> Visit:
    return Visit(request, response, with_memory=False)


async def _table_visit(request: Request, response: Response, memory: bool = False) -> Visit:
    return Visit(request, response, with_memory=memory)


Visitor: TypeAlias = Annotated[Visit, Depends(_visit)]
AtTable: TypeAlias = Annotated[Visit, Depends(_table_visit)]  # for routes that answer with a game
