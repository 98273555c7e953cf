"""What building the package has made of the page. See `build_page`."""

import json
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent.parent / "built"
BUILT = _FOLDER / "public"


class Build(NamedTuple):
    release: str  # changes whenever the page or its Python does
    addresses: dict[str, str]  # of the files that pages name, by their source
    integrity: dict[str, str]  # of every file that playing offline needs, by its address
    service_worker: str


BUILD = Build(**json.loads((_FOLDER / "build.json").read_text("utf-8")))
