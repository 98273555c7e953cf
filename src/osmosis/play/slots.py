"""Which game is on the table.

Under each rule set a player has a save slot for the regular game, one for each linked deal, and
one for each day's deal. Only a merge can bring two games to one slot.
"""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from osmosis.play.document import GameDocument


def slot_name(rules: str, which: str | datetime.date | None = None) -> str:
    return rules if which is None else f"{rules} {which}"


def slot_of(doc: GameDocument) -> str | None:
    if doc.kind == "practice" or doc.is_replaced:
        return None
    return slot_name(doc.rules, doc.deal if doc.kind == "linked" else doc.date)


def on_table(games: Iterable[GameDocument]) -> dict[str, GameDocument]:
    """The game of each slot. A daily deal that is won shows its win, and a game that the player
    has touched comes before one that was merely dealt. Otherwise it is the one opened last."""

    def rank(doc: GameDocument) -> tuple[object, ...]:
        return doc.kind == "daily" and bool(doc.result), bool(doc.stamps), doc.touched_at, doc.id

    return {slot: doc for doc in sorted(games, key=rank) if (slot := slot_of(doc))}


def chosen(games: list[GameDocument], wanted: str | None) -> GameDocument | None:
    """Of the games in some slots, the one wanted, or else the last opened of those on a table."""
    found = [doc for doc in games if doc.id == wanted] or on_table(games).values()
    return max(found, key=lambda doc: doc.touched_at, default=None)


def opened(doc: GameDocument, others: Iterable[GameDocument], at: int) -> GameDocument:
    """Makes a game the last opened, even if another device's clock is ahead of this one."""
    later = (other.touched_at + 1 for other in others if other.id != doc.id)
    return replace(doc, touched_at=max([at, doc.touched_at, *later]))
