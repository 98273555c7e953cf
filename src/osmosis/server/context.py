"""One request: who sent it, and what the server shares among all requests."""

import hashlib
import re
import secrets
from functools import partial
from typing import Annotated, TypeAlias, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel

from osmosis.server import limits
from osmosis.server.pool import CLIENT
from osmosis.server.services import Services
from osmosis.store import devices
from osmosis.store.clock import milliseconds
from osmosis.store.devices import Device

M = TypeVar("M", bound=BaseModel)

COOKIE = "osmosis_player"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class RequestContext:
    """The page sends its token in a header. A program's token is its cookie."""

    def __init__(self, request: Request, response: Response) -> None:
        self.request, self.response, self.at = request, response, milliseconds()
        self.services: Services = request.app.state.services
        self.store, self.pool = self.services.store, self.services.pool
        self._cookie = request.cookies.get(COOKIE, "")
        header = request.headers.get("osmosis-token", "")  # a proxy may need Authorization
        # A cookie that this database does not know is kept all the same. Cookies ignore ports, so
        # replacing it would cut a program off from another server on the same machine.
        given = filter(_TOKEN.fullmatch, (header, self._cookie))
        self._token = next(given, secrets.token_urlsafe(32))
        self._address = request.client.host if request.client else ""
        self.queue_as(self._token)

    def queue_as(self, player: str) -> None:
        """Charges this request's jobs to a player's share of the workers."""
        CLIENT.set((limits.network_of(self._address), player))

    async def body(self, model: type[M]) -> M:
        """Pydantic's own parser refuses deep nesting, where Python's would raise RecursionError."""
        return model.model_validate_json(await self.request.body() or "{}")

    def spend(self, rate: limits.Rate) -> None:
        self.services.limiter.spend(rate, self._address)

    async def player(self) -> str:
        """The device's player, or "" (which has no games) if the device is unknown."""
        device = await self.store.read(devices.find, hashed(self._token))
        return device.player if device else ""

    async def device(self) -> Device:
        """Enrols the device if it is new, and sets or renews its cookie."""
        device_id = hashed(self._token)
        device: Device | None = await self.store.read(devices.find, device_id)
        if not device:
            self.spend(limits.NEW_PLAYERS)
            device = await self.store.write(devices.enrol, device_id, hashed(self._cookie), self.at)
        elif device.successor:
            await self.store.write(partial(devices.change, successor=None), device_id)
        assert device
        is_https = self.root.startswith("https:")
        self.response.set_cookie(
            COOKIE, self._token, _COOKIE_SECONDS, secure=is_https, httponly=True, samesite="lax"
        )
        return device

    @property
    def root(self) -> str:
        return self.services.settings.root_url(self.request.url)

    def json(self, text: str) -> Response:
        return Response(text, headers=self.response.headers, media_type="application/json")


async def _context(request: Request, response: Response) -> RequestContext:
    return RequestContext(request, response)


Context: TypeAlias = Annotated[RequestContext, Depends(_context)]
