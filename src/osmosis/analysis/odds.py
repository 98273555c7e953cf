"""How many of a range of deals a player wins, counted on every core."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from osmosis.analysis.players import coach_wins, first_legal_wins
from osmosis.analysis.solver import Verdict, solvable, verdict_of
from osmosis.engine.catalog import find_rules
from osmosis.engine.deals import shuffled
from osmosis.engine.errors import OsmosisError
from osmosis.engine.game import Game

Player: TypeAlias = Literal["perfect", "first-legal", "coach"]

# Deals in a batch: enough to be worth sending, and few enough that Ctrl-C need not wait long.
_BATCH: dict[Player, int] = {"perfect": 1000, "first-legal": 250, "coach": 4}
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class Tally(NamedTuple):
    deals: int = 0
    won: int = 0
    undecided: int = 0

    @property
    def share(self) -> float:
        return self.won / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share won, with undecided deals going either way."""
        most = self.won + self.undecided
        return _wilson(self.won, self.deals)[0], _wilson(most, self.deals)[1]

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))


def tally(rules_id: str, player: Player, deals: range, budget: int | None = None) -> Tally:
    """`budget` is the perfect player's, for each deal."""
    rules = solvable(find_rules(rules_id))
    won = undecided = 0
    for deal in deals:
        position = rules.deal(shuffled(deal))
        verdict = verdict_of(rules, position, budget)
        if player == "perfect":
            won += verdict is Verdict.WINNABLE
            undecided += verdict is Verdict.UNKNOWN
        elif verdict is Verdict.UNWINNABLE:
            continue  # lost by any player, and this is far quicker than playing it
        elif player == "first-legal":
            won += first_legal_wins(rules, position)
        else:
            won += coach_wins(Game(rules_id, deal))
    return Tally(len(deals), won, undecided)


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


def _wilson(won: int, deals: int) -> tuple[float, float]:
    middle = won + _Z**2 / 2
    spread = _Z * sqrt(won * (deals - won) / deals + _Z**2 / 4)
    return max((middle - spread) / (deals + _Z**2), 0), min((middle + spread) / (deals + _Z**2), 1)
