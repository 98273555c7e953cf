"""An analysis process: it reads pickled calls from its server, and writes their outcomes back."""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from osmosis.engine.errors import OsmosisError
from osmosis.engine.language import speaking
from osmosis.site.build import catalogue_of


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows, the server's Ctrl-C comes here too
    if sys.platform != "win32":
        os.nice(niceness)  # only now, after the imports, which cost more than most jobs
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    outcome: object = True  # the first answer only says that we are ready
    while True:
        with suppress(BrokenPipeError):  # the server has gone, which `_listen` is about to find
            pickle.dump(outcome, answers)
            answers.flush()
        outcome = _outcome_of(*calls.get())


def _outcome_of(job: Callable[..., object], arguments: tuple[object, ...], language: str) -> object:
    try:
        with speaking(catalogue_of(language)):
            return job(*arguments)
    except OsmosisError as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())


def _listen(calls: queue.SimpleQueue[Any]) -> None:
    """The pipe closes however the server ends, and then so do we, even in the middle of a job."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
