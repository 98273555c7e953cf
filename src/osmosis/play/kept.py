"""A game as a device keeps it, and sends it on: its entry, and what a device finds it by."""

import datetime
from dataclasses import replace

from osmosis.engine.errors import OsmosisError
from osmosis.engine.game import Progress
from osmosis.play.deletion import expires_at
from osmosis.play.document import GameDocument, Reach, Result
from osmosis.play.entries import Entry, entry_of, replayed
from osmosis.play.fields import LAST_TIME, Fields
from osmosis.play.places import place_of
from osmosis.play.statistics import Score, score_of
from osmosis.play.times import as_milliseconds


def kept_of(doc: GameDocument) -> Entry:
    score = score_of(doc)
    return entry_of(doc) | {
        "version": doc.version,
        "added_at": doc.added_at,
        "touched_at": doc.touched_at,
        "expires_at": expires_at(doc),
        "verdict": doc.verdict,
        "place": place_of(doc),
        "score": score and [score.started_at, score.date and str(score.date), *score[2:]],
        # These spare the device a replay.
        "home": doc.home,
        "furthest_home": doc.furthest.home,
        "final_home": doc.result and doc.result.reach.home,
    }


def restored(kept: Entry) -> GameDocument:
    """On the device, which trusts its own storage."""

    def words(text: str) -> tuple[str, ...]:
        return tuple(text.split())

    def time(text: str) -> int:
        return as_milliseconds(datetime.datetime.fromisoformat(text))

    line, steps = words(kept["moves"]), tuple(map(tuple, kept.get("steps", ())))
    result = None
    if ending := kept.get("ending"):
        moves = words(ending["moves"]) if "moves" in ending else line[: kept["played"]]
        reach = Reach(kept["final_home"], moves)
        result = Result(time(ending["at"]), reach, ending["seconds"], ending["helped"])
    return GameDocument(
        **{name: kept[name] for name in _AS_THEY_ARE},
        deal=kept.get("deal"),
        deck=words(kept["deck"]) if "deck" in kept else None,
        opening=words(kept.get("opening", "")),
        exercise=kept.get("exercise"),
        date=_date(kept.get("date")),
        is_branch="branch" in kept,
        replaced="replaced" in kept,
        progress=Progress(line, kept["played"], frozenset(words(kept["seen"])), None, steps),
        furthest=Reach(kept["furthest_home"], words(kept.get("furthest", ""))),
        added_at=kept.get("added_at") or kept["touched_at"],
        started_at=time(kept["started_at"]) if "started_at" in kept else None,
        result=result,
    )


def restored_score(kept: Entry) -> Score:
    started_at, date, *rest = kept["score"]
    return Score(started_at, _date(date), *rest)


def arrivals(
    sent: list[Entry], at: int, deleted_at: int
) -> tuple[list[GameDocument], dict[str, str]]:
    """On the server, which trusts nothing: the games replayed, and why each other is refused.

    A game without `added_at` comes from another player's record, and is added now.
    """
    games, refused, now = [], {}, max(at, deleted_at + 1)
    for kept in sent:
        try:
            fields = Fields(kept)
            added_at = fields.count("added_at", LAST_TIME) if "added_at" in fields else now
            games.append(
                replace(
                    replayed(kept, at),
                    version=fields.count("version"),
                    added_at=min(added_at, now),
                    touched_at=min(fields.count("touched_at", LAST_TIME), at),
                )
            )
        except OsmosisError as error:
            refused[ascii(kept.get("id"))[1:-1][:16]] = str(error)
    return games, refused


_AS_THEY_ARE = (
    *("id", "rules", "kind", "level", "home", "stamps", "version", "seconds", "undos", "hints"),
    *("helped", "touched_at", "verdict"),
)


def _date(text: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(text) if text else None
