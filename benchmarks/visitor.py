"""A player for the server's benchmarks, on a bare socket: it shares the machine with the server,
and an HTTP library would take more of it than the server does."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any


class Refused(Exception):
    pass


class Visitor:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer, self._cookie = reader, writer, b""
        self.headers = ""  # further lines, each with its ending
        self.game: dict[str, Any] = {}

    async def ask(self, path: str, body: object = None) -> Any:
        """GET or, with a body, POST."""
        method, data = (b"GET", b"") if body is None else (b"POST", json.dumps(body).encode())
        self._writer.write(
            b"%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: %s\r\n%s"
            b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
            % (method, path.encode(), self._cookie, self.headers.encode(), len(data), data)
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        if cookie := re.search(rb"set-cookie: ([^;]+)", head):
            self._cookie = cookie[1]
        length = re.search(rb"content-length: (\d+)", head)
        answer = await self._reader.readexactly(int(length[1])) if length else b"null"
        if not head.startswith(b"HTTP/1.1 2"):
            raise Refused(f"{head[9:12].decode()} {answer.decode()}")
        return json.loads(answer)

    async def deal(self, **wishes: str) -> None:
        self.game = await self.ask("/api/games", wishes)

    async def play(self, *moves: str) -> None:
        body = {"version": self.game["version"], "moves": moves}
        self.game = await self.ask(f"/api/games/{self.game['id']}/moves", body)

    async def play_on(self) -> None:
        """Make the first legal move, in a new game if this one is over."""
        if self.game["won"] or self.game["stuck"]:
            await self.deal(rules=self.game["rules"])
        await self.play(self.game["legal"][0])


@asynccontextmanager
async def visiting(port: int) -> AsyncIterator[Visitor]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Visitor(reader, writer)
    finally:
        writer.close()


def percentile(seconds: Sequence[float], share: float) -> str:
    return f"{sorted(seconds)[int(share * (len(seconds) - 1))] * 1000:.1f} ms"


def spread(seconds: Sequence[float]) -> str:
    return (
        f"{len(seconds):,}, median {percentile(seconds, 0.5)},"
        f" 99th percentile {percentile(seconds, 0.99)}, slowest {percentile(seconds, 1)}"
    )
