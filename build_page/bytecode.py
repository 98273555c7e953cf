"""Zip the modules that the page's worker uses, as bytecode, and the compiled kernels.

This runs in Pyodide, since bytecode fits only the Python that made it. As shipped, Pyodide compiles
its standard library at every start, which takes seconds. Docstrings and asserts are left out, to
make the download smaller.
"""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path
from typing import Any

from osmosis.play.operations.run import table_for_the_page

Path("/work/table.json").write_text(table_for_the_page())

_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # see PEP 552


def add(archive: zipfile.ZipFile, path: str, source: str) -> None:
    code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=2)
    archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), _UNCHECKED + marshal.dumps(code))


with zipfile.ZipFile("/work/modules.zip", "w") as archive:  # compress.py deflates it whole
    add(archive, "sitecustomize", Path("/work/at_start.py").read_text())
    for name, module in sorted(sys.modules.items()):
        spec: Any = getattr(module, "__spec__", None)
        if spec and spec.name == name and str(spec.origin).endswith(".py"):
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            add(archive, path, spec.loader.get_source(name))
    if (library := Path("/work/kernels.so")).exists():
        archive.writestr(zipfile.ZipInfo(library.name), library.read_bytes())
