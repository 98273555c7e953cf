"""A slow line to a server, and a count of what crosses it. A browser's own throttling would miss
its workers' requests."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Line:
    round_trip = 0.0  # seconds
    bytes_a_second = float("inf")  # downwards, shared by all connections
    port = 0
    bytes_down = 0
    _free_at = 0.0

    def __init__(self, server_port: int) -> None:
        self._server_port = server_port

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            answers, questions = await asyncio.open_connection("127.0.0.1", self._server_port)
            await asyncio.gather(
                self._carry(reader, questions, True), self._carry(answers, writer, False)
            )
        writer.close()

    async def _carry(
        self, source: asyncio.StreamReader, to: asyncio.StreamWriter, is_up: bool
    ) -> None:
        loop = asyncio.get_running_loop()
        while data := await source.read(1 << 14):
            if not is_up:
                self.bytes_down += len(data)
                self._free_at = max(self._free_at, loop.time()) + len(data) / self.bytes_a_second
                await asyncio.sleep(self._free_at - loop.time())
            loop.call_later(self.round_trip / 2, to.write, data)
        await asyncio.sleep(self.round_trip)
        to.close()


@contextmanager
def line_to(server_port: int) -> Iterator[Line]:
    line, loop = Line(server_port), asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(line.connect, "127.0.0.1", 0)
    listener = asyncio.run_coroutine_threadsafe(starting, loop).result()
    line.port = listener.sockets[0].getsockname()[1]
    yield line
    loop.call_soon_threadsafe(listener.close)
