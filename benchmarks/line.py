"""A slow line to a server, and a count of what crosses it. A browser's own throttling would miss
its workers' requests."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Line:
    round_trip = 0.0  # seconds
    port = 0
    api_requests = 0
    bytes_down = 0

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
        while data := await source.read(1 << 16):
            if is_up:
                self.api_requests += b" /api/" in data.partition(b"\r\n")[0]
            else:
                self.bytes_down += len(data)
            asyncio.get_running_loop().call_later(self.round_trip / 2, to.write, data)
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
