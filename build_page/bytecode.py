"""Zip the modules that the page's worker uses, as bytecode. This runs in Pyodide.

As shipped, Pyodide compiles its standard library at every start, which takes seconds.
Docstrings and asserts are left out, to make the download smaller.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, "/source")
table = importlib.import_module("osmosis.play.operations.run").table_for_the_page()
with open("/table.json", "w") as file:  # noqa: PTH123, as pathlib would be zipped too
    file.write(table)

_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # see PEP 552

with zipfile.ZipFile("/modules.zip", "w") as archive:  # python.mjs compresses it whole
    for name, module in sorted(sys.modules.items()):
        spec: Any = getattr(module, "__spec__", None)
        if spec and spec.name == name and str(spec.origin).endswith(".py"):
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            source = spec.loader.get_source(name)
            code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=2)
            archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), _UNCHECKED + marshal.dumps(code))
