"""The shapes of requests. The engine checks rules, deals and moves, in its own words."""

import datetime
from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from osmosis.engine.catalog import RULE_SETS
from osmosis.play.saved import Level
from osmosis.server import limits

RulesId: TypeAlias = Annotated[str, Field(examples=list(RULE_SETS))]
Deal: TypeAlias = Annotated[str | StrictInt, Field(examples=["617"])]
Seconds: TypeAlias = Annotated[float, Field(ge=0, le=limits.SECONDS)]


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


class Change(Body):
    version: StrictInt
    seconds: Seconds | None = None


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


class Feedback(Body):
    message: str = Field(max_length=limits.MESSAGE_LETTERS)
    contact: str | None = Field(None, max_length=limits.CONTACT_LETTERS)
    game: str | None = None
