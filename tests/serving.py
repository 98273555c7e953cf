"""The real `osmosis serve`, as a subprocess on 127.0.0.1, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import NamedTuple, Self

OSMOSIS = [sys.executable, "-c", "from osmosis.cli import main; main()"]


class Process(NamedTuple):
    parent: int
    kilobytes: int


def running() -> dict[int, Process]:
    """The machine's live processes, by id."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss=,stat="], text=True)
    return {
        int(pid): Process(int(parent), int(size))
        for pid, parent, size, state in map(str.split, table.splitlines())
        if not state.startswith("Z")
    }


def python_path_that_runs(code: str, folder: Path) -> str:
    """A PYTHONPATH under which every Python runs `code` first, with os, sys and time at hand."""
    (folder / "sitecustomize.py").write_text(f"import os, sys, time\n{code}\n")
    return os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))


class Server:
    """with Server("sqlite:///games.db") as server: ... server.url has no slash at its end."""

    def __init__(
        self, database: object, *options: str, port: int = 0, python: str = sys.executable
    ) -> None:
        self.database, self.options, self.port = str(database), options, port
        self._command = [python, *OSMOSIS[1:]]
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._folder.cleanup()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return self._log.read_text()

    def descendants(self) -> list[int]:
        family, processes = [self.process.pid], running()
        for member in family:  # grows as it goes
            family += [pid for pid, process in processes.items() if process.parent == member]
        return family[1:]

    def start(self) -> Self:
        """Start, on the same port as before, and return once requests are answered."""
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--database", self.database]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", "--no-browser", *where, *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        try:
            self._await_an_answer()
        except BaseException as error:
            self.kill()
            error.add_note(self.log)
            raise
        return self

    def _await_an_answer(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            address = re.search(r"http://127.0.0.1:(\d+)/", output.readline())
        assert address, "The server did not start"
        self.port = int(address[1])
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{self.url}/robots.txt", timeout=60).close()

    def kill(self) -> None:
        """kill -9."""
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()
