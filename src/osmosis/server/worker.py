"""An analysis process: it reads pickled calls from its server, and writes their outcomes back."""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from typing import Any

from osmosis.engine.errors import OsmosisError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        job, arguments = calls.get()
        try:
            outcome = job(*arguments)
        except OsmosisError as error:
            outcome = error
        except Exception:
            outcome = RuntimeError(traceback.format_exc())
        pickle.dump(outcome, answers)
        answers.flush()


def _listen(calls: queue.SimpleQueue[Any]) -> None:
    """The pipe closes however the server ends, and then so do we, even in the middle of a job."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
