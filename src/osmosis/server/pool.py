"""Operations run in other processes, so that none can hold up the server.

concurrent.futures would not do: it cannot end one overrunning job, one dead worker fails all of
its queue, and its workers outlive a killed server.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar, TypeVarTuple, cast

from fastapi import HTTPException

from osmosis.engine.language import current_language, tr

log = logging.getLogger("osmosis")

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_COMMAND = (sys.executable, "-P", "-m", "osmosis.server.worker")

# The network and the player that the present request comes from. The server's own work has neither.
CLIENT = ContextVar("client", default=("", ""))


def busy() -> HTTPException:
    return HTTPException(429, tr("The server is busy: try again in a moment"), {"Retry-After": "1"})


def cause_of_death(exit_code: int) -> str:
    return f"signal {-exit_code}" if exit_code < 0 else f"exit status {exit_code}"


class Worker:
    """One process, started when it is first needed and again whenever it has died."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: _Process | None = None
        self._thread = ThreadPoolExecutor(1)  # waits on the pipes

    async def call(self, job: Callable[..., object], arguments: object) -> Any:
        if self._process is None or self._process.has_ended:
            self._process = _Process(self._niceness)
        in_thread = partial(asyncio.get_running_loop().run_in_executor, self._thread)
        # A caller who gives up here leaves the start to go on, for the next one.
        await in_thread(self._process.wait_until_ready)
        try:
            return await in_thread(self._process.ask, (job, arguments, current_language()))
        except asyncio.CancelledError:
            self.stop()  # or the next job would wait for one that nobody wants
            raise

    def stop(self) -> None:
        if self._process:
            self._process.stop()


class _Process:
    """The server's end of `worker.py`. Reading and writing block, so they are for a thread."""

    def __init__(self, niceness: int) -> None:
        self._popen = subprocess.Popen(
            [*_COMMAND, str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,  # a terminal's signals are for the server, which then ends its workers
        )
        self.has_ended = self._is_ready = self._was_stopped = False
        threading.Thread(target=self._watch, daemon=True).start()

    def wait_until_ready(self) -> None:
        self._is_ready = self._is_ready or self._exchange()

    def ask(self, call: object) -> Any:
        return self._exchange(pickle.dumps(call))

    def stop(self) -> None:
        self.has_ended = self._was_stopped = True
        self._popen.kill()

    def _exchange(self, question: bytes = b"") -> Any:
        assert self._popen.stdin
        assert self._popen.stdout
        try:
            self._popen.stdin.write(question)
            self._popen.stdin.flush()
            return pickle.load(self._popen.stdout)
        except Exception as error:  # however the pipes broke, they cannot be trusted again
            self.has_ended = True
            self._popen.kill()
            raise ChildProcessError(repr(error)) from error

    def _watch(self) -> None:
        with suppress(OSError), self._popen:  # leaving the block closes its pipes
            exit_code = self._popen.wait()
            self.has_ended = True
            if not self._was_stopped:
                log.error("Analysis worker %d died: %s", self._popen.pid, cause_of_death(exit_code))


class Shares:
    """Lets each client have only so many jobs in a lane, and only so many of those on workers."""

    def __init__(self, *, jobs: int, workers: int) -> None:
        self._most_jobs, self._workers = jobs, workers
        self._jobs = Counter[str]()
        self._turns: dict[str, asyncio.Semaphore] = {}

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        if self._jobs[client] >= self._most_jobs:
            raise busy()
        self._jobs[client] += 1
        try:
            async with self._turns.setdefault(client, asyncio.Semaphore(self._workers)):
                yield
        finally:
            self._jobs[client] -= 1
            if not self._jobs[client]:
                del self._jobs[client], self._turns[client]


class Lane:
    """Some workers, and a short queue in front of them, in which clients take turns."""

    def __init__(self, *, workers: int, queue: int, seconds: float, niceness: int) -> None:
        self._workers = [Worker(niceness) for _ in range(workers)]
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()  # so spares stay unstarted
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._room, self._seconds = workers + queue, seconds
        # One person can pose as many players, so each network is limited too. Its limit is higher,
        # since a whole school may share one network.
        all_but_one = max(workers - 1, 1)
        self._players = Shares(jobs=max(self._room // 4, 2), workers=all_but_one)
        self._networks = Shares(jobs=max(self._room * 3 // 4, 2), workers=all_but_one)

    async def run(self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        if not self._room:
            raise busy()
        self._room -= 1
        network, player = CLIENT.get()
        try:
            async with (
                asyncio.timeout(self._seconds),
                self._players.turn(f"{network} {player}"),
                self._networks.turn(network),
            ):
                outcome = await self._on_a_worker(job, arguments)
        except TimeoutError:
            raise HTTPException(503, tr("That took too long to work out: try again")) from None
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
                except OSError as error:  # the worker died, or could not be started
                    log.warning("A call of %s was interrupted: %s", job.__name__, error)
            raise HTTPException(503, tr("The analysis was interrupted: try again"))
        finally:
            self._idle.put_nowait(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class Pool:
    """Lanes, so that a move never queues behind hints, nor a hint behind an import."""

    def __init__(self, servers: int = 1) -> None:
        share = min(max((os.cpu_count() or 1) // servers, 2), 4)  # two, so no client has them all
        # Against another busy program, these get 2/5 and 1/4 of a core. At a niceness of 15
        # it is 1/30, and a hard hint takes longer than anyone waits.
        self.quick = Lane(workers=1, queue=256, seconds=30, niceness=2)
        self.advice = Lane(workers=share, queue=16 * share, seconds=30, niceness=5)
        self.bulk = Lane(workers=1, queue=256, seconds=30, niceness=5)

    def close(self) -> None:
        for lane in (self.quick, self.advice, self.bulk):
            lane.close()
