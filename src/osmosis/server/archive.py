"""The export file. docs/api.md describes it, and every later release must read this version."""

import datetime
import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from osmosis.engine.cards import parse_card
from osmosis.engine.errors import BadInput, OsmosisError
from osmosis.engine.game import Game, Progress
from osmosis.store import results
from osmosis.store.saved import ID_PATTERN, Level, Saved, check_length, dealt, whole_row
from osmosis.store.tables import as_stamp, as_time, now
from osmosis.store.transfer import Arrival

FORMAT = "osmosis-export"
VERSION = 1
MOST_GAMES = 50_000

_Count: TypeAlias = Annotated[int, Field(ge=0, le=10**9)]
_Time: TypeAlias = Annotated[AwareDatetime, Field(ge=as_time(0), le=as_time(10**13))]


class Ending(BaseModel):
    """How a game stood when it was decided. Whether that is a win, only a replay says."""

    at: _Time
    seconds: _Count
    helped: bool
    moves: str | None = None  # where they differ from the moves now played


class ExportedGame(BaseModel):
    id: str = Field(pattern=f"^{ID_PATTERN}$")
    rules: str
    deal: str | None = None
    deck: str | None = None
    kind: Literal["regular", "daily", "linked"]
    date: datetime.date | None = None
    level: Level
    started_at: _Time
    moves: str  # with those that redo would bring back
    played: _Count
    seen: str  # taken on trust: no result rests on it, and it is most of the work of a replay
    seconds: _Count
    undos: _Count
    hints: _Count
    helped: bool
    on_table: bool = False
    ending: Ending | None = None


def write_archive(rows: Iterable[Mapping[Any, Any]]) -> str:
    """A line for each row of `counted_games`, so that the file can be read and compared."""
    games = ",\n".join(_exported(row).model_dump_json(exclude_defaults=True) for row in rows)
    return f'{{"format":"{FORMAT}","version":{VERSION},"games":[\n{games}\n]}}\n'


def _exported(row: Mapping[Any, Any]) -> ExportedGame:
    fields = {name: row[name] for name in ExportedGame.model_fields if name in row}
    fields |= {"moves": row["line"], "started_at": as_time(row["result_started_at"])}
    fields["on_table"] = bool(row["seat"])
    if row["result_outcome"]:
        is_as_now = row["result_moves"].split() == row["line"].split()[: row["played"]]
        fields["ending"] = Ending(
            at=as_time(row["result_finished_at"]),
            seconds=row["result_seconds"],
            helped=row["result_helped"],
            moves=None if is_as_now else row["result_moves"],
        )
    return ExportedGame(**fields)


def read_archive(data: bytes, player: str, decided: set[str]) -> tuple[list[Arrival], int]:
    """Replay a file's games, but for those already decided here. Also says how many it holds.

    One bad game refuses the whole file, so that nobody takes a part of their record for all.
    """
    entries, arrivals = _games_in(data), {}
    for number, entry in enumerate(entries, 1):
        try:
            game = ExportedGame.model_validate(entry)
            if game.id not in decided and game.id not in arrivals:
                arrivals[game.id] = _replayed(game, player)
        except (ValidationError, OsmosisError) as error:
            raise BadInput(f"Nothing was imported: in game {number}, {_fault(error)}") from None
    return list(arrivals.values()), len(entries)


def _games_in(data: bytes) -> list[object]:
    try:
        archive = json.loads(data)  # sees through byte order marks and UTF-16
    except (ValueError, RecursionError):
        raise BadInput("This file is not an Osmosis export, or it is cut short") from None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise BadInput("This file is not an Osmosis export")
    version, games = archive.get("version"), archive.get("games")
    if isinstance(version, int) and version > VERSION:
        raise BadInput("This export comes from a newer release: upgrade Osmosis to import it")
    if version != VERSION or not isinstance(games, list):
        raise BadInput('This export is damaged: it needs a "version" and a list of "games"')
    if len(games) > MOST_GAMES:
        raise BadInput(f"An import can hold {MOST_GAMES:,} games, and no more")
    return games


def _fault(error: ValidationError | OsmosisError) -> str:
    if isinstance(error, OsmosisError):
        return str(error)[0].lower() + str(error)[1:]
    fault = error.errors()[0]
    name = ".".join(map(str, fault["loc"])) or "the entry"
    return f"{name} is {'missing' if fault['type'] == 'missing' else 'not valid'}"


def _replayed(entry: ExportedGame, player: str) -> Arrival:
    if (entry.kind == "daily") != bool(entry.date):
        raise BadInput("A daily game needs a date, and no other has one")
    if not entry.moves.strip() or not (entry.deal or entry.deck):
        raise BadInput("The deal or the moves are missing")
    details = entry.model_dump()
    line, seen = _after(dealt(details), entry.moves).moves, map(parse_card, entry.seen.split())
    game = dealt(details).resume(Progress(line, entry.played, frozenset(seen)))
    kept = ("id", "kind", "level", "date", "seconds", "undos", "hints", "helped")
    saved = Saved(player, game, **{name: details[name] for name in kept})

    # A device with its clock ahead must not pin its games to the top of the history.
    started = min(as_stamp(entry.started_at), now())
    row, result = {**whole_row(saved), "touched_at": started}, results.opening(saved, started)
    if ending := entry.ending:
        final = game if ending.moves is None else _after(dealt(details), ending.moves)
        at = min(as_stamp(ending.at), now())
        result |= results.ending(final, ending.seconds, ending.helped, at)
    elif game.is_won:
        result |= results.ending(game, saved.seconds, saved.helped, started)
    if not entry.on_table or result.get("outcome") == "lost":
        row["seat"] = None
    return Arrival(row, result)


def _after(game: Game, moves: str) -> Game:
    line = moves.split()
    check_length(len(line))
    for number, move in enumerate(line, 1):
        try:
            game.play(move)
        except OsmosisError as error:
            raise BadInput(f"Move {number}: {error}") from None
    return game
