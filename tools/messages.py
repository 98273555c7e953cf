"""Keep the catalogues in src/osmosis/locales in step with the English in the code.

python tools/messages.py            says what is missing, stale or wrong, for `make lint`
python tools/messages.py update     adds the new messages to each catalogue, and drops the old
python tools/messages.py update nl  also begins a catalogue for Dutch
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src/osmosis"
LOCALES = PACKAGE / "locales"

_METHODS = [
    ("built/**", "ignore"),
    ("**.py", "python"),
    ("web/**.js", "javascript"),
    ("site/templates/**", "jinja2.ext:babel_extract"),
]
_OPTIONS: dict[str, Any] = {
    # The page has a `say` too, which only shows a text.
    "**.py": {"keywords": {"say": None}},
    "web/**.js": {"jsx": False, "parse_template_string": True},
    "site/templates/**": {"trimmed": "true", "silent": "false"},
}
_WITH_CONTEXT = ((1, "c"), 2)
_KEYWORDS: dict[str, Any] = dict.fromkeys(["tr", "later", "gettext"]) | {
    "trn": (1, 2),
    "trc": _WITH_CONTEXT,
    "term": _WITH_CONTEXT,
}
_PLACE = re.compile(r"\{(\w+)(?::(\w+))?\}")


def english() -> Catalog:
    """Every message in the code. A comment that begins with "Translators:" goes with it."""
    found = Catalog()
    for file, _, text, comments, context in extract_from_dir(
        PACKAGE, _METHODS, _OPTIONS, _KEYWORDS, ["Translators:"], strip_comment_tags=True
    ):
        found.add(text, None, [(file, 0)], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, template: Catalog) -> None:
    """A changed message keeps its old translation, marked fuzzy until someone has looked at it."""
    locale = Locale.parse(path.stem, sep="-")
    catalog = read(path) if path.exists() else Catalog(locale, "", "", "Osmosis", fuzzy=False)
    catalog.update(template, update_creation_date=False)
    save(catalog, path)


def save(catalog: Catalog, path: Path) -> None:
    for message in catalog:
        message.flags &= {"fuzzy"}  # Our places are not those of Python's formats.
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    texts = [text for message in catalog if message.id for text in _each(message.string)]
    forms = set(re.findall(r"\|(\w+)=", " ".join(texts)))
    for message in catalog:
        if message.id and template.get(message.id, message.context) is None:
            yield f"{_named(message)} is stale: the code no longer has it"
    for source in list(template)[1:]:
        found = catalog.get(source.id, source.context)
        if fault := _fault(source, found, catalog.num_plurals, forms):
            yield f"{_named(source)} {fault}"


def _fault(source: Message, found: Message | None, plurals: int, forms: set[str]) -> str:
    if found is None or not all(texts := _each(found.string)):
        return "is missing"
    if found.fuzzy or found.id != source.id:
        return "is stale: its English has changed"
    if _folders(found) != _folders(source):
        return "is stale: it has moved in the code"
    if len(texts) != (plurals if source.pluralizable else 1):
        return f"needs {plurals} plural forms"
    wanted = _each(source.id)[-1]
    # A plural form may say "one" in words.
    optional = {"n"} if source.pluralizable else set()
    for text in texts:
        if _places(text) | optional != _places(wanted) | optional:
            return f"has other places than its English: {text!r}"
        if unknown := {form for _, form in _PLACE.findall(text) if form} - forms:
            return f"asks for a form that no name has: {min(unknown)}"
        if sorted(re.findall("<[^>]*>", text)) != sorted(re.findall("<[^>]*>", wanted)):
            return f"has other HTML tags than its English: {text!r}"
    return ""


def _each(texts: Any) -> list[str]:
    return list(texts) if isinstance(texts, list | tuple) else [texts or ""]


def _places(text: str) -> set[str]:
    """Any brace counts, so that a misspelt place is found too."""
    return {name.partition(":")[0].lower() for name in re.findall(r"\{([^}]*)", text)}


def _folders(message: Message) -> set[str]:
    """The build goes by these, to give the page and its Python only their own messages."""
    return {file.partition("/")[0] for file, _ in message.locations}


def _named(message: Message) -> str:
    return repr(_each(message.id)[0][:60])


def main(command: str = "check", *new: str) -> None:
    template, paths = english(), sorted(LOCALES.glob("*.po"))
    if command == "update":
        for path in paths + [LOCALES / f"{tag}.po" for tag in new]:
            update(path, template)
    elif found := [f"{p.name}: {fault}" for p in paths for fault in faults(read(p), template)]:
        sys.exit("\n".join([*found, "Run `make messages`, and then see docs/languages.md."]))


if __name__ == "__main__":
    main(*sys.argv[1:])
