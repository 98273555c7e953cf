"""Analysis runs in other processes, at a lower priority, so that it never delays a move.

concurrent.futures would not do: it cannot end one overrunning job, one dead worker fails all of
its queue, and its workers outlive a killed server.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from fastapi import HTTPException

log = logging.getLogger("osmosis")

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_COMMAND = (sys.executable, "-P", "-m", "osmosis.server.worker")
_DIED = (EOFError, OSError, pickle.UnpicklingError)


def busy() -> HTTPException:
    return HTTPException(429, "The server is busy: try again in a moment", {"Retry-After": "1"})


class Worker:
    """One process, started when it is first needed and again whenever it has died."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1)  # waits on the pipes

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = subprocess.Popen(
                _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
            # Set from here, so that its imports give way to moves too. Windows has no such call.
            with suppress(AttributeError, OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + self._niceness)
        return self._process

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            self._thread.submit(_bury, process)

    async def call(self, job: Callable[..., object], arguments: object) -> Any:
        try:
            asked = self._thread.submit(_ask, self._started(), (job, arguments))
            return await asyncio.wrap_future(asked)
        except BaseException:
            self.stop()  # or a late answer would be taken for the next call's
            raise


def _ask(process: subprocess.Popen[bytes], call: object) -> Any:
    assert process.stdin
    assert process.stdout
    pickle.dump(call, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _bury(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # leaving the block closes its pipes
        process.wait()


class Lane:
    """Some workers, and a short queue in front of them."""

    def __init__(self, *, workers: int, queue: int, seconds: float, niceness: int) -> None:
        self._workers = [Worker(niceness) for _ in range(workers)]
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()  # so spares stay unstarted
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._room, self._seconds = workers + queue, seconds

    async def run(self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        if not self._room:
            raise busy()
        self._room -= 1
        try:
            async with asyncio.timeout(self._seconds):
                outcome = await self._on_a_worker(job, arguments)
        except TimeoutError:
            raise HTTPException(503, "That took too long to work out: try again") from None
        finally:
            self._room += 1
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def _on_a_worker(self, job: Callable[..., object], arguments: object) -> Any:
        worker = await self._idle.get()
        try:
            for _ in range(2):  # jobs change nothing, so a second try is safe
                try:
                    return await worker.call(job, arguments)
                except _DIED as error:
                    log.error("An analysis worker died in %s: %r", job.__name__, error)
            raise HTTPException(503, "The analysis was interrupted: try again")
        finally:
            self._idle.put_nowait(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class Pool:
    """Three lanes, so that a new deal never queues behind hints, nor a hint behind an import."""

    def __init__(self, servers: int = 1) -> None:
        share = min(max((os.cpu_count() or 1) // servers, 1), 4)
        self.deals = Lane(workers=1, queue=256, seconds=30, niceness=2)
        self.advice = Lane(workers=share, queue=16 * share, seconds=30, niceness=15)
        self.bulk = Lane(workers=1, queue=3, seconds=600, niceness=19)

    def close(self) -> None:
        for lane in (self.deals, self.advice, self.bulk):
            lane.close()
