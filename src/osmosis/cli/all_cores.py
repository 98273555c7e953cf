"""Counting the odds on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from osmosis.analysis.analysts import is_quick
from osmosis.analysis.odds import outcomes
from osmosis.analysis.players import find_player
from osmosis.analysis.strategy import Strategy
from osmosis.engine.catalog import find_rules
from osmosis.engine.errors import OsmosisError

_SLOW_BATCH = 4  # Deals in a batch, where one of them can take seconds.
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


def running_outcomes(
    rules_id: str, players: Sequence[str | Strategy], deals: range, budget: int | None = None
) -> Generator[list[str], None, None]:
    """The players' outcomes, a batch at a time and in the order of the deals."""
    workers = worker_count()
    most = min(find_player(player).batch for player in players)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    waiting: deque[Future[list[str]]] = deque()
    done = 0

    def next_batch() -> list[str]:
        nonlocal done
        batch = waiting.popleft().result()
        done += len(batch[0])
        return batch

    try:
        for batch in _batches(deals, most if is_quick(find_rules(rules_id)) else _SLOW_BATCH):
            with _ctrl_c_held():  # any submission may start a worker
                waiting.append(pool.submit(outcomes, rules_id, players, batch, budget))
            if len(waiting) > 8 * workers:  # so that memory does not grow with the range
                yield next_batch()
        while waiting:
            yield next_batch()
    except BrokenProcessPool:
        raise OsmosisError(f"A worker process died, after {done:,} deals") from None
    finally:
        pool.shutdown(cancel_futures=True)


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_ON_WINDOWS) if sys.platform == "win32" else cores or 1


def _batches(deals: range, most: int) -> Iterator[range]:
    """Small at first, so that a short run uses every core and a long one shows life at once."""
    start = deals.start
    while start < deals.stop:
        stop = min(start + min(1 + (start - deals.start) // 8, most), deals.stop)
        yield range(start, stop)
        start = stop


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A new process inherits the hold, so Ctrl-C cannot strike it before `_start_worker` runs."""
    if sys.platform == "win32":  # which has no signal masks
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
