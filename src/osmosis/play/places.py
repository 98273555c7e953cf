"""Which game is on the table.

Under each rule set a player has a place for the regular game, one for each linked deal, and one
for each day's deal. Only a merge can bring two games to one place.
"""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from osmosis.engine.catalog import RULE_SETS
from osmosis.play.document import GameDocument
from osmosis.play.results import counted, is_open
from osmosis.play.times import Now

PRACTICE = "practice"  # where all practice games are found; none of them is ever resumed
LEARN = "learn"  # the same, for attempts at lessons and puzzles
REGULAR = tuple(RULE_SETS)


def place(rules: str, which: str | datetime.date | None = None) -> str:
    return rules if which is None else f"{rules} {which}"


def place_of(doc: GameDocument) -> str | None:
    if doc.kind == "practice":
        return LEARN if doc.exercise else PRACTICE
    if doc.is_replaced:
        return None
    return place(doc.rules, doc.deal if doc.kind == "linked" else doc.date)


def on_table(games: Iterable[GameDocument]) -> dict[str, GameDocument]:
    """The game of each place: the one played last, but a day that is won shows its win."""
    ranked = sorted(games, key=lambda g: (g.kind == "daily" and bool(g.result), g.changed_at, g.id))
    return {at: doc for doc in ranked if doc.kind != "practice" and (at := place_of(doc))}


def resume(games: list[GameDocument], wanted: str | None, at: int) -> GameDocument | None:
    """Of the games in some places, the one wanted, or else the last opened of those on a table."""
    last = max(_chosen(games, wanted), key=lambda doc: doc.touched_at, default=None)
    return last and replace(last, touched_at=at)


def take_place(
    new: GameDocument, rivals: list[GameDocument], replacing: str | None, now: Now
) -> list[GameDocument]:
    """The new game, and then the one that it ends: `replacing` if that is among the games in its
    place, and otherwise the one on the table."""
    after_all = max([now.at, *(rival.changed_at + 1 for rival in rivals)])
    return [
        replace(new, stamps={now.copy: after_all}),
        *(counted(replace(doc, replaced=True), now.at) for doc in _chosen(rivals, replacing)),
    ]


def make_way(here: Iterable[GameDocument], arrivals: Iterable[GameDocument]) -> list[GameDocument]:
    """The games that were only dealt, replaced by those that arrive for their places."""
    wanted = on_table(doc for doc in arrivals if doc.progress.line)
    return [
        replace(doc, replaced=True)
        for doc in here
        if not doc.progress.line and place_of(doc) in wanted
    ]


def at_stake(regular_games: Iterable[GameDocument]) -> list[str]:
    """The rule sets under which a new game would turn the one in progress into a loss."""
    return sorted(doc.rules for doc in on_table(regular_games).values() if is_open(doc))


def _chosen(games: list[GameDocument], game_id: str | None) -> list[GameDocument]:
    return [doc for doc in games if doc.id == game_id] or list(on_table(games).values())
