"""What every request passes first: checks of its host, origin and size, and safety headers."""

import ipaddress
import logging
import time
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from osmosis.engine.language import tr
from osmosis.server import limits
from osmosis.server.errors import refusal
from osmosis.server.settings import Settings
from osmosis.site.build import BUILD

log = logging.getLogger("osmosis")

_SLOW = 1.0  # seconds
_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    b" form-action 'self'; frame-ancestors 'none'"
)
_BODY_LIMITS = {
    "/api/import": limits.IMPORT_BYTES,
    "/api/run": limits.PAGE_BYTES,
    "/api/sync": limits.PAGE_BYTES,
}


def _headers_for(path: str) -> list[tuple[bytes, bytes]]:
    if path.startswith("/previews/"):  # other sites show these
        return []
    # A worker has a policy of its own, so only the one that runs Python may compile WebAssembly.
    is_worker = path.startswith("/static/python-worker")
    for_python = b"; script-src 'self' 'wasm-unsafe-eval'" * is_worker
    # Every answer of the API names the release. The page treats an answer without that header as a
    # proxy's, and plays offline.
    of_the_api = [(b"cache-control", b"no-store"), (b"osmosis-release", BUILD.release.encode())]
    return [
        (b"content-security-policy", _POLICY + for_python),
        (b"referrer-policy", b"same-origin"),
        (b"x-content-type-options", b"nosniff"),
        (b"cross-origin-resource-policy", b"same-origin"),
        *(of_the_api if path.startswith("/api/") else []),
    ]


def _name_in(address: str) -> str:
    """The name in `Example.org:8052`, or in a whole URL."""
    try:
        return urlsplit(address if "://" in address else f"//{address}").hostname or ""
    except ValueError:
        return ""


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self._names = set(map(_name_in, settings.public_hosts)) - {""}
        self._takes_any_name = not self._names and not _is_loopback(settings.host)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began, path = time.monotonic(), scope["path"]

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_headers_for(path)]
                _log(scope, message["status"], time.monotonic() - began)
            await send(message)

        headers = Headers(scope=scope)
        room = _BODY_LIMITS.get(path, limits.BODY_BYTES)
        try:
            if path != "/api/health":  # a load balancer asks by any name, and learns no secret
                self._check_host(headers)
            if scope["method"] not in ("GET", "HEAD"):
                _check_origin(headers)
            _check_size(int(headers.get("content-length", 0)), room)
        except HTTPException as error:
            return await refusal(error.status_code, error.detail)(scope, receive, send_safely)
        return await self.app(scope, _at_most(room, receive), send_safely)

    def _check_host(self, headers: Headers) -> None:
        """Any site can point a name of its own at 127.0.0.1, and would then share our origin."""
        name = _name_in(headers.get("host", ""))
        if not (self._takes_any_name or name in self._names or _is_loopback(name)):
            raise HTTPException(
                400, "This server does not answer to that name: start it with --public-host NAME"
            )


def _check_origin(headers: Headers) -> None:
    """Refuses a write that a browser says came from another site. A program that is not a browser
    needs no check, since it can send only its own cookie."""
    site, origin = headers.get("sec-fetch-site"), headers.get("origin")
    if site:
        is_ours = site in ("same-origin", "none")
    else:
        is_ours = origin is None or origin.partition("://")[2] == headers.get("host")
    if not is_ours:
        raise HTTPException(403, tr("Another site cannot change your games"))


def _check_size(size: int, room: int) -> None:
    if size > room:
        if room >> 20:
            why = tr("That is too large to send: the limit is {size} MB", size=room >> 20)
        else:
            why = tr("That is too large to send: the limit is {size} KB", size=room >> 10)
        raise HTTPException(413, why)


def _at_most(room: int, receive: Receive) -> Receive:
    """A body sent in chunks states no length, so it is counted as it comes."""
    size = 0

    async def receive_within_limit() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        _check_size(size, room)
        return message

    return receive_within_limit


def _log(scope: Scope, status: int, seconds: float) -> None:
    """Ordinary requests are logged only on demand: every move is one."""
    is_notable = status >= 500 or status in (400, 403, 413, 429) or seconds > _SLOW
    level = logging.WARNING if is_notable else logging.DEBUG
    log.log(level, "%s %.200r %d in %.0f ms", scope["method"], scope["path"], status, seconds * 1e3)
