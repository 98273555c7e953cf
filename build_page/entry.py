"""What the page's worker imports. It loads each kernel compiled, if the build compiled it."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import Any

__loader__: Any


class CompiledKernels:
    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith("osmosis.analysis."):
            return None
        try:
            library = __loader__.get_data(str(Path(__file__).with_name("compiled") / f"{name}.so"))
        except OSError:
            return None
        # Python loads no library from a zip, so it is copied to Pyodide's own file system.
        (file := Path(f"/tmp/{name}.so")).write_bytes(library)
        return spec_from_file_location(name, file)


sys.meta_path.insert(0, CompiledKernels)

from osmosis.play.operations.run import answer_text as answer_text
