"""The process that keeps `--workers` servers running.

uvicorn's own replaces a worker that takes five seconds to start, logs no death above INFO, and
takes a closed terminal as an order to restart.
"""

import logging
import signal
import sys
from collections import Counter
from socket import socket

from uvicorn.config import STARTUP_FAILURE, Config
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from osmosis.engine.errors import OsmosisError
from osmosis.server.pool import cause_of_death

log = logging.getLogger("osmosis")

MOST_MISSED_PINGS = 60  # of a second each, since one long wait would hold up Ctrl-C


class Supervisor(Multiprocess):
    def __init__(self, config: Config, sockets: list[socket]) -> None:
        is_nohup = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(config, sockets)
        if is_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # which the workers inherit
        self._unanswered: Counter[Process] = Counter()

    def run(self) -> None:
        super().run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in self.processes):
            raise OsmosisError("A server worker could not start: the log above says why")

    def init_processes(self) -> None:
        self.processes = [self._start() for _ in range(self.processes_num)]

    def handle_hup(self) -> None:
        self.should_exit.set()

    def keep_subprocess_alive(self) -> None:
        for place, worker in enumerate(self.processes):
            self._end_if_stuck(worker)
            exit_code = worker.exitcode
            if exit_code == STARTUP_FAILURE:
                self.should_exit.set()
            if self.should_exit.is_set() or self.signal_queue:
                return  # a worker that has ended on the same Ctrl-C is no news
            if exit_code is not None:
                log.error("Server worker %s died: %s", worker.pid, cause_of_death(exit_code))
                self.processes[place] = self._start()

    def _start(self) -> Process:
        worker = Process(self.config, self.sockets)
        # It inherits this until it serves, or Ctrl-C would end its imports with a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            worker.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        return worker

    def _end_if_stuck(self, worker: Process) -> None:
        self._unanswered[worker] += 1
        if worker.is_alive(timeout=1) or worker.exitcode is not None:
            del self._unanswered[worker]
        elif self._unanswered[worker] >= MOST_MISSED_PINGS:
            log.error("Server worker %s is stuck, or the machine is too slow for it", worker.pid)
            worker.kill()
            worker.join()
