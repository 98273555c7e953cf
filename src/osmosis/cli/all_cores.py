"""Counting the odds on every core."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from osmosis.analysis.odds import Player, Tally, tally
from osmosis.engine.errors import OsmosisError

# Deals in a batch: enough to be worth sending, and few enough that Ctrl-C need not wait long.
_BATCH: dict[Player, int] = {"perfect": 1000, "first-legal": 250, "coach": 4}


def running_tally(
    rules_id: str, player: Player, deals: range, budget: int | None = None
) -> Generator[Tally, None, None]:
    """The tally so far, again and again. Each covers an unbroken run from the first deal on."""
    workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    waiting: deque[Future[Tally]] = deque()
    total = Tally()
    try:
        for batch in _batches(deals, _BATCH[player]):
            waiting.append(pool.submit(tally, rules_id, player, batch, budget))
            if len(waiting) > 8 * (workers or 1):  # so that memory does not grow with the range
                yield (total := total.plus(waiting.popleft().result()))
        while waiting:
            yield (total := total.plus(waiting.popleft().result()))
    except BrokenProcessPool:
        raise OsmosisError(f"A worker process died, after {total.deals:,} deals") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(deals: range, most: int) -> Iterator[range]:
    """Small at first, so that a short run uses every core and a long one shows life at once."""
    start = deals.start
    while start < deals.stop:
        stop = min(start + min(1 + (start - deals.start) // 8, most), deals.stop)
        yield range(start, stop)
        start = stop


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
