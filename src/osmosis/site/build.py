"""What building the package has made of the page. See `build_page`."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from osmosis.engine.language import ENGLISH, Catalogue, trc

_FOLDER = Path(__file__).parent.parent / "built"
BUILT = _FOLDER / "public"


class Build(NamedTuple):
    release: str  # changes whenever the page or its Python does
    addresses: dict[str, str]  # of the files that pages name, by their source
    integrity: dict[str, str]  # of every file that playing offline needs, by its address
    service_worker: str
    languages: dict[str, dict[str, str]]  # all but English: its `name`, `script` and `python`


BUILD = Build(**json.loads((_FOLDER / "build.json").read_text("utf-8")))
# The build reads each other language's name from its translation of this message.
LANGUAGES = {"en": trc("the name of this language, in itself", "English")} | {
    tag: it["name"] for tag, it in BUILD.languages.items()
}


@cache
def catalogue_of(language: str) -> Catalogue:
    if language not in BUILD.languages:
        return ENGLISH
    return Catalogue(**json.loads((_FOLDER / f"languages/{language}.json").read_bytes()))


def folder_of(language: str) -> str:
    """Where a language's pages are. English has the site's own folder."""
    return "" if language == "en" else f"{language.lower()}/"
