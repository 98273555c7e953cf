"""The solvers' kernels, compiled for the browser.

The tools and what they make stay in the user's cache, under a lock, so all checkouts share them.
"""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from made import fingerprint
from platformdirs import user_cache_path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent / "src"
CACHE = user_cache_path("osmosis") / "build"
KERNELS = sorted(SOURCE.glob("osmosis/analysis/**/kernel/[!_]*.py"))

_PINS, _HEADERS, _COMPILER = HERE / "tools.txt", HERE / "headers.py", HERE / "to_wasm.py"
_TOOLS = CACHE / f"tools-{fingerprint([_PINS, _HEADERS], sys.base_prefix, sys.version)}"
_READY = _TOOLS / "ready"
_PYTHON = _TOOLS / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# With no retries, a machine that is offline goes on within seconds.
_INSTALL = ("-m", "pip", "install", "--no-deps", "--no-compile", "--retries=0", "--timeout=5")


class NotCompiled(Exception):
    """Says why."""


def best_python() -> Path:
    """The Python that has the tools, or else this one."""
    return _PYTHON if _READY.exists() else Path(sys.executable)


def compiled() -> Path:
    """The one library that holds them all."""
    library = CACHE / f"kernels-{fingerprint([*KERNELS, _PINS, _HEADERS, _COMPILER])}.so"
    if library.exists():  # so that nobody waits for another checkout's compiler
        return library
    try:
        with FileLock(CACHE / "lock"):
            if not library.exists():
                if not _READY.exists():
                    _fetch_tools()
                _compile(library)
    except OSError as error:
        raise NotCompiled(f"{CACHE} cannot be used ({error.strerror})") from error
    return library


def _fetch_tools() -> None:
    _run("Python has no venv module", sys.executable, "-m", "venv", _TOOLS)
    # The headers come before the large tools, which are of no use without them.
    no_pip = "pip could not fetch the compiler"
    _run(no_pip, _PYTHON, *_INSTALL, "--constraint", _PINS, "py-rattler")
    _run("conda-forge could not be reached", _PYTHON, _HEADERS, _TOOLS / "headers")
    _run(no_pip, _PYTHON, *_INSTALL, "--requirement", _PINS)
    _READY.touch()


def _compile(library: Path) -> None:
    unfinished = CACHE / "unfinished.so"
    kernels = [kernel.relative_to(SOURCE) for kernel in KERNELS]
    _run("the compiler failed", _PYTHON, _COMPILER, _TOOLS / "headers", unfinished, *kernels)
    unfinished.rename(library)


def _run(failure: str, python: str | Path, *arguments: str | Path) -> None:
    # -I, because pip's isolated build hides site-packages through PYTHONPATH.
    command = [python, "-I", *arguments]
    done = subprocess.run(command, cwd=SOURCE, capture_output=True)
    if done.returncode:
        (log := CACHE / "error.log").write_bytes(done.stdout + done.stderr)
        raise NotCompiled(f"{failure} (details: {log})")
