"""The export file. docs/api.md describes it, and every later release must read this version."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace

from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.play.document import GameDocument
from osmosis.play.entries import Entry, entry_of, replayed
from osmosis.play.merge import Merge, continues, fingerprint, take_in
from osmosis.play.places import make_way, on_table

FORMAT = "osmosis-export"
VERSION = 1
MOST_GAMES = 50_000


@dataclass(frozen=True)
class Imported:
    added: int
    known: int
    branches: int  # lines of moves that lost to another, and are now practice games
    solved: int  # lessons and puzzles


def write_export(games: Iterable[GameDocument]) -> str:
    """The counted games, the branches and what is solved, a line each, for comparing files."""
    games = sorted(games, key=lambda doc: (doc.started_at or 0, doc.id))
    shown = {doc.id for doc in on_table(games).values()}

    def lines(some: Iterable[GameDocument]) -> str:
        entries = (entry_of(s) | ({"on_table": True} if s.id in shown else {}) for s in some)
        return ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)

    counted = lines(doc for doc in games if doc.started_at is not None)
    branches = lines(doc for doc in games if doc.is_branch)
    solved = lines(doc for doc in games if doc.exercise and doc.result)
    head = f'"format":"{FORMAT}","version":{VERSION}'
    rest = f'"branches":[\n{branches}\n],"solved":[\n{solved}\n]'
    return f'{{{head},"games":[\n{counted}\n],{rest}}}\n'


def read_export(data: bytes | str, at: int) -> list[GameDocument]:
    """One bad game refuses the whole file, so that nobody takes a part of their record for all."""
    games = []
    for number, entry in enumerate(_entries_in(data), 1):
        try:
            games.append(_arrival(entry, at))
        except OsmosisError as error:
            fault = str(error)[0].lower() + str(error)[1:]
            raise BadInput(f"Nothing was imported: in game {number}, {fault}") from None
    return games


def import_games(here: list[GameDocument], arrivals: list[GameDocument], deleted_at: int) -> Merge:
    """`here` must hold what `take_in` needs, and the games in the places of those that arrive."""
    known = {doc.id: doc for doc in here}
    stamped = [doc if doc.stamps else _dated(doc, known.get(doc.id)) for doc in arrivals]
    merge = take_in(here, stamped, deleted_at)
    return merge._replace(changed=merge.changed + make_way(_after(known, merge), merge.changed))


def imported(arrivals: list[GameDocument], merges: list[Merge]) -> Imported:
    added, total = sum(m.added for m in merges), sum(s.kind != "practice" for s in arrivals)
    solved = sum(bool(doc.exercise and doc.result) for doc in arrivals)
    return Imported(added, total - added, sum(merge.branches for merge in merges), solved)


def _after(known: dict[str, GameDocument], merge: Merge) -> Iterable[GameDocument]:
    return (known | {doc.id: doc for doc in merge.changed}).values()


def _entries_in(data: bytes | str) -> list[Entry]:
    try:
        export = json.loads(data)  # sees through byte order marks and UTF-16
    except (ValueError, RecursionError) as error:
        where = f": see line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadInput(f"This file is not an Osmosis export, or it is cut short{where}") from None
    if not isinstance(export, dict) or export.get("format") != FORMAT:
        raise BadInput("This file is not an Osmosis export")
    version = export.get("version")
    parts = export.get("games"), export.get("branches", []), export.get("solved", [])
    if isinstance(version, int) and version > VERSION:
        raise BadInput("This export comes from a newer release: upgrade Osmosis to import it")
    if version != VERSION or not all(isinstance(part, list) for part in parts):
        raise BadInput('This export is damaged: it needs a "version" and a list of "games"')
    entries = [entry for part in parts for entry in part or ()]
    if len(entries) > MOST_GAMES:
        raise BadInput(f"An import can hold {MOST_GAMES:,} games, and no more")
    return entries


def _arrival(entry: Entry, at: int) -> GameDocument:
    doc = replayed(entry, at)
    if not doc.progress.line:
        raise BadInput("The deal or the moves are missing")
    if doc.kind == "practice":
        return replace(doc, is_branch=not doc.exercise)
    if not doc.stamps and doc.result:  # the first release does not write `replaced`
        doc = replace(doc, replaced=not entry.get("on_table"))
    return replace(doc, touched_at=min(doc.changed_at or doc.started_at or 0, at))


def _dated(arrival: GameDocument, known: GameDocument | None) -> GameDocument:
    """The first release wrote no stamps, so judge by the moves and the counts which copy is the
    later. The stamp is named after the line, so that a second import finds it and does nothing."""
    line = arrival.progress.line
    copy = fingerprint(*line)
    if not known:
        at = arrival.started_at or 1
    elif copy in known.stamps:
        at = known.stamps[copy]
    elif continues(known.progress.line, line):
        at = 1
    elif continues(line, known.progress.line) or _effort(arrival) > _effort(known):
        at = known.changed_at + 1
    else:
        at = 1
    return replace(arrival, stamps={copy: at})


def _effort(doc: GameDocument) -> tuple[bool, int, int]:
    return doc.outcome == "won", doc.undos, doc.seconds
