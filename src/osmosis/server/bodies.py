"""The shapes of requests. The engine checks rules, deals and moves, in its own words."""

import datetime
from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from osmosis.engine.catalog import RULE_SETS
from osmosis.play.document import Level
from osmosis.play.entries import Entry
from osmosis.play.fields import LAST_TIME
from osmosis.play.times import COPY_PATTERN
from osmosis.server import limits

RulesId: TypeAlias = Annotated[str, Field(examples=list(RULE_SETS))]
Deal: TypeAlias = Annotated[str | StrictInt, Field(examples=["617"])]
Seconds: TypeAlias = Annotated[float, Field(ge=0, le=limits.SECONDS)]
Time: TypeAlias = Annotated[int, Field(ge=0, le=LAST_TIME)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt "deal" must not deal at random


class NewGame(Body):
    rules: RulesId | None = None
    deal: Deal | None = None
    level: Level | None = None
    replacing: str | None = None


class Place(Body):
    rules: RulesId | None = None
    deal: Deal | None = None
    date: datetime.date | None = None
    game: str | None = None  # the one to resume, if it is still in that place


class Stamp(Body):
    at: Time
    by: str = Field(pattern=f"^{COPY_PATTERN}$")


class Change(Body):
    version: StrictInt
    seconds: Seconds | None = None
    stamp: Stamp | None = None


class Moves(Change):
    moves: list[str] = Field(
        min_length=1, max_length=limits.MOVES_IN_A_REQUEST, examples=[["draw"]]
    )


class Seek(Change):
    to: StrictInt


class Clock(Body):
    seconds: Seconds


class Record(Body):
    record: str


class Exercise(Body):
    name: str = Field(max_length=100, examples=["puzzle-1"])


class Feedback(Body):
    message: str = Field(max_length=limits.MESSAGE_LETTERS)
    contact: str | None = Field(None, max_length=limits.CONTACT_LETTERS)
    game: str | None = None


class Sync(Body):
    player: str | None = Field(None, pattern="^[0-9a-f]{64}$")  # whose games the device holds
    since: str = Field("", pattern="^([0-9]{1,15}-[0-9a-f]{0,16})?$")
    is_first: bool = False  # of a visit
    deleted_at: Time = 0
    games: list[Entry] = Field([], max_length=limits.GAMES_IN_A_SYNC)


class Join(Body):
    code: str = Field(pattern="^[ -~]{0,200}$")
