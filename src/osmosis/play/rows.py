"""What a host stores of a game: its document, and the keys that queries find it by."""

from typing import Literal, TypeAlias, TypedDict

from osmosis.play.codec import Json, encode
from osmosis.play.document import Document, GameDocument, Tombstone
from osmosis.play.learn.rating import is_rated
from osmosis.play.slots import slot_of
from osmosis.play.statistics import Summary, summary_of

# The first four are the lists of the export. See `is_kept` for scratch.
Section: TypeAlias = Literal["games", "branches", "solved", "practice", "scratch", "deleted"]
EXPORTED: tuple[Section, ...] = ("games", "branches", "solved", "practice")

# Groups of games that operations read whole. Each day's daily games are a group too, by date.
REGULAR, PRACTICE, LEARN, UNJUDGED = "regular", "practice", "learn", "unjudged"


class Row(TypedDict):
    id: str
    document: Json
    section: Section
    started: int  # orders a section
    rules: str | None
    cards: str | None  # `GameDocument.deal_key`, under the name that the stores give it
    group: str | None
    summary: Summary | None


def row_of(doc: Document) -> Row:
    game = None if isinstance(doc, Tombstone) else doc
    return Row(
        id=doc.id,
        document=encode(doc),
        section=section_of(game) if game else "deleted",
        started=_order(game) if game else 0,
        rules=game.rules if game else None,
        cards=game.deal_key if game else None,
        group=group_of(game) if game else None,
        summary=summary_of(game) if game else None,
    )


def _order(doc: GameDocument) -> int:
    """The sort key within a section. Ordinary practice sorts by when it was last played, so that
    History can read only the latest."""
    is_recent_only = section_of(doc) == "practice" and not (doc.exercise or doc.is_always_listed)
    return doc.touched_at if is_recent_only else doc.started_at or 0


def group_of(doc: GameDocument) -> str | None:
    if doc.exercise:
        return LEARN
    if doc.is_practice and slot_of(doc) != doc.rules:  # a repeat too, unless it is the regular game
        return PRACTICE if doc.is_always_listed else None
    if doc.is_replaced:
        is_unjudged = doc.result and doc.outcome == "lost" and not doc.result.loss
        return UNJUDGED if is_unjudged else None
    return {"regular": REGULAR, "daily": str(doc.date)}.get(doc.kind)


def is_kept(doc: GameDocument) -> bool:
    """Whether the player has made any of it: a move, or cards that no deal number gives. Such a
    game is kept until the player deletes it, and is in every export. The rest is scratch."""
    return bool(doc.progress.line or doc.result or doc.deal is None)


def section_of(doc: GameDocument) -> Section:
    if not is_kept(doc):
        return "scratch"
    if doc.started_at is not None:
        return "games"
    if doc.is_branch:
        return "branches"
    return "solved" if doc.exercise and (doc.result or is_rated(doc)) else "practice"
