"""What the page's worker imports. It loads the kernels compiled, if the build compiled them."""

import sys
from contextlib import suppress
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

__loader__: Any

_LIBRARY = "/tmp/kernels.so"  # in Pyodide's own file system, as Python loads no library from a zip


def _load(name: str) -> ModuleType:
    loader = ExtensionFileLoader(name, _LIBRARY)
    return loader.create_module(ModuleSpec(name, loader, origin=_LIBRARY))


class CompiledKernels:
    """Finds and loads each kernel in the one library, under the name that to_wasm.py gave it."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_kernel = name.startswith("osmosis.") and name.split(".")[-2] == "kernel"
        return ModuleSpec(name, self) if is_kernel else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _load(spec.name.replace(".", "___"))

    def exec_module(self, module: ModuleType) -> None:
        """It ran as it was made."""


with suppress(OSError):
    Path(_LIBRARY).write_bytes(__loader__.get_data(str(Path(__file__).with_name("kernels.so"))))
if Path(_LIBRARY).exists():
    _load("kernels__mypyc").__file__ = _LIBRARY  # what the kernels share
    sys.meta_path.insert(0, CompiledKernels())

from osmosis.play.operations.run import answerer as answerer
