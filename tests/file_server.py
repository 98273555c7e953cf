"""`python -m http.server` on a folder, for tests and benchmarks."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Self


class FileServer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __enter__(self) -> Self:
        command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
        self._process = subprocess.Popen(
            command, cwd=self._folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        assert self._process.stdout
        self.port = int(re.findall(r"port (\d+)", self._process.stdout.readline())[0])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        with self._process:
            self._process.kill()
