"""Fetch CPython's headers into a folder, and fit them to Pyodide. solvers.py runs this.

Pyodide's own headers come only with its whole toolchain, of more than a gigabyte. These are from
the same CPython, as conda-forge built it for Linux, and serve on every system.
"""

import hashlib
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from rattler import Channel
from rattler.package_streaming import extract

# The version must be the one in node_modules/pyodide/pyodide-lock.json.
PACKAGE = "linux-64/python-3.14.2-h32b2ec7_102_cp314.conda"
SHA256 = "1ef5ff792c067d41fb359840fe61cd0c6d51b64cc619570d4d3057b9434bc7a0"

FOUR_BYTES = "(SIZEOF|ALIGNOF)_(LONG|SIZE_T|UINTPTR_T|VOID_P|PTHREAD_T)"
ABSENT = (
    r"HAVE_SIGACTION|HAVE_SIGALTSTACK|WITH_MIMALLOC|PY_HAVE_PERF_TRAMPOLINE"
    r"|HAVE_GCC_ASM_FOR_X\w+|\w*UINT128_T"
)


def for_wasm32(config: str) -> str:
    config = re.sub(rf"(?m)^(#define {FOUR_BYTES}) 8$", r"\1 4", config)
    return re.sub(rf"(?m)^#define ({ABSENT}) 1$", "", config)


def fetch(folder: Path) -> None:
    with urlopen(Channel("conda-forge").base_url + PACKAGE, timeout=5) as response:
        package = response.read()
    if hashlib.sha256(package).hexdigest() != SHA256:
        sys.exit(f"{PACKAGE} is not the file that was pinned")
    with TemporaryDirectory() as work:
        (archive := Path(work, "python.conda")).write_bytes(package)
        extract(archive, unpacked := Path(work, "python"))
        shutil.copytree(next(unpacked.glob("include/python*")), folder, dirs_exist_ok=True)
    config = folder / "pyconfig.h"
    config.write_text(for_wasm32(config.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    fetch(Path(sys.argv[1]))
