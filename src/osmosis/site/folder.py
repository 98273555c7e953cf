"""Writing the whole site into a folder, for a plain file server."""

import hashlib
import json
from pathlib import Path

from osmosis.engine.errors import BadInput
from osmosis.play.operations.run import answer_text
from osmosis.play.shared import READY_DEALS
from osmosis.site.build import BUILT, catalogue_of
from osmosis.site.pages import GAMES, MISSING, Site

LIST, VERSION = "osmosis-site.json", 1  # says which files are ours, by their hashes

Hashes = dict[str, list[str]]


def write_site(site: Site, folder: Path) -> int:
    """Returns how many files there are. Other files in the folder are left alone."""
    files, (known, last) = _files(site), _read_list(folder)
    for name in list(files):
        if not (folder / name).exists() or _is_ours(folder / name, known.get(name, [])):
            continue
        if name != MISSING:
            raise BadInput(
                f"{folder / name} is not a file that `osmosis site` wrote, or has been changed"
                " since, so nothing was written. Move it away, or name another folder"
            )
        del files[name]  # The owner's own page for wrong addresses stays.
    new = {name: [_hash(content)] for name, content in files.items()}
    # The list comes first, so that a run which is cut short can be made again.
    _write_list(folder, {n: known.get(n, []) + new.get(n, []) for n in known | new}, last)
    for name, content in files.items():
        _write(folder / name, content)
    # A browser may have cached the last release's page, so that release's files stay for now.
    built = [name for name in files if name.startswith("static/")]
    staying = known.keys() if built == last else last
    kept = {name: known[name] for name in staying if name.startswith("static/") and name in known}
    for name in known.keys() - new.keys() - kept.keys():
        if ".." not in name and not Path(name).anchor and _is_ours(folder / name, known[name]):
            (folder / name).unlink()
    _write_list(folder, kept | new, built)
    return len(files)


def _files(site: Site) -> dict[str, bytes]:
    """In the order to write them in: a page comes after the files that it names."""
    built = sorted(path for path in BUILT.rglob("*.*") if path.suffix not in (".br", ".gz"))
    return {
        **{path.relative_to(BUILT).as_posix(): path.read_bytes() for path in built},
        **{
            f"{it.folder}first-deals/{game.id}-{number}.json": _first_deal(game.id, it.language)
            for it in site.translations
            for game in GAMES
            for number in range(READY_DEALS)
        },
        **{name: write().encode() for name, write in site.files.items()},
    }


def _first_deal(rules: str, language: str) -> bytes:
    """What Python answers a player who has no games, so that they need not wait for it to load."""
    message = {"operation": "resume", "arguments": {"rules": rules}, "at": 0, "writer": "0"}
    message |= {"documents": [], "summaries": []}
    return answer_text(json.dumps(message), catalogue_of(language)).encode()


def _read_list(folder: Path) -> tuple[Hashes, list[str]]:
    if not (path := folder / LIST).exists():
        return {}, []
    try:
        found = json.loads(path.read_bytes())
        if found["version"] > VERSION:
            raise BadInput(f"{folder} holds a newer release's site: upgrade Osmosis to write it")
        return {name: list(hashes) for name, hashes in found["files"].items()}, list(found["built"])
    except (ValueError, KeyError, TypeError, AttributeError):
        raise BadInput(f"{path} is damaged, so nothing was written. Name a new folder") from None


def _write_list(folder: Path, files: Hashes, built: list[str]) -> None:
    contents = {"version": VERSION, "files": files, "built": built}
    _write(folder / LIST, json.dumps(contents, indent=1, sort_keys=True).encode())


def _write(path: Path, content: bytes) -> None:
    """A visitor gets the old file or the new one, and never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    (partial := path.with_name(f".{path.name}.osmosis")).write_bytes(content)
    partial.replace(path)


def _is_ours(path: Path, hashes: list[str]) -> bool:
    return path.is_file() and _hash(path.read_bytes()) in hashes


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
