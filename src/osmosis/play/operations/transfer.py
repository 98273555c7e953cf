"""Deleting a game, and importing an export file, a batch at a time. A host checks all of a file
before it imports any."""

from dataclasses import dataclass, replace
from typing import Any

from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.engine.language import tr
from osmosis.play import merge
from osmosis.play.codec import Json, decode, encode, verified
from osmosis.play.document import GameDocument, Tombstone
from osmosis.play.operations.table import NOTHING, Call, Reads, operation
from osmosis.play.rows import EXPORTED, REGULAR, is_kept, section_of
from osmosis.play.slots import slot_of

FORMAT, VERSION = "osmosis-export", 1
BATCH = 100
GAME_BYTES = 1024 * 1024  # several times the longest game that can be played


@dataclass(frozen=True)
class Imported:
    added: int = 0
    known: int = 0
    branches: int = 0  # lines of moves that lost to another, and are now practice games
    solved: int = 0  # lessons and puzzles
    practice: int = 0  # other games that do not count, and were not here


@operation(Reads(games="id", same_deal=0))
def delete_game(call: Call, id: str) -> None:
    """Deletes one game, on all of the player's devices."""
    doc = call.game(id)
    call.save(Tombstone(doc.id, doc.stamps))


@operation(NOTHING)
def check_export(call: Call, outline: Json) -> None:
    """Checks the file's top level, given with its lists emptied."""
    if outline.get("format") != FORMAT:
        raise BadInput(tr("This file is not an Osmosis export"))
    version = outline.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(tr("This export comes from a newer release: upgrade Osmosis to import it"))
    has_lists = "games" in outline and all(outline.get(name, []) == [] for name in EXPORTED)
    if version != VERSION or not has_lists:
        raise BadInput(tr('This export is damaged: it needs a "version" and a list of "games"'))


@operation(NOTHING, is_slow=True)
def check_games(call: Call, entries: list[Any], first: int) -> list[Json]:
    """Replays the file's entries from number `first` on, and gives them as documents."""
    documents = []
    for number, entry in enumerate(entries, first):
        try:
            documents.append(encode(_from_file(entry)))
        except OsmosisError as error:
            # Translators: the fault is a whole sentence, which says what is wrong with that game.
            why = tr(
                "Nothing was imported, because of game {number}: {fault}",
                number=number,
                fault=error,
            )
            raise BadInput(why) from None
    return documents


@operation(Reads(games="documents", same_deal=0, groups=(REGULAR,)), is_slow=True)
def import_games(call: Call, documents: list[Json]) -> Imported:
    """Merges what `check_games` gave. Doing so again changes nothing."""
    games = [doc for doc in map(call.read, documents) if isinstance(doc, GameDocument)]
    changed, added = merge.restore(games, call.documents.get)
    # A game that was only dealt gives way to an imported one.
    taken = set(map(slot_of, added))
    unplayed = (doc for doc in call.group(REGULAR) if not doc.progress.line)
    call.save(*(replace(doc, replaced=True) for doc in unplayed if slot_of(doc) in taken))
    call.save(*changed)
    new = sum(doc.started_at is not None for doc in added)
    return Imported(
        added=new,
        known=sum(doc.started_at is not None for doc in games) - new,
        branches=sum(doc.is_branch for doc in added),
        solved=sum(bool(doc.exercise and doc.result) for doc in games),
        practice=sum(section_of(doc) == "practice" for doc in added),
    )


@operation(NOTHING)
def read_stored(call: Call, documents: list[Json]) -> None:
    """Gives the page the rows for games that an earlier release stored."""
    call.save(*map(decode, documents))


def _from_file(entry: object) -> GameDocument:
    if not isinstance(doc := verified(entry), GameDocument) or not is_kept(doc):
        raise BadInput(tr("The deal or the moves are missing"))
    return doc
