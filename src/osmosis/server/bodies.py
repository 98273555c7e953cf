"""The shapes of requests. The engine checks rules, deals and moves, in its own words."""

import inspect
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    RootModel,
    create_model,
    field_validator,
)

from osmosis.play import shared
from osmosis.play.codec import Json
from osmosis.play.dealing import parse_date
from osmosis.play.document import ID_PATTERN
from osmosis.play.fields import LAST_TIME
from osmosis.play.operations import OPERATIONS
from osmosis.play.stamps import WRITER_PATTERN
from osmosis.play.statistics import Summary
from osmosis.server import limits
from osmosis.store import rosters

Count: TypeAlias = Annotated[int, Field(ge=0, le=LAST_TIME)]
Id: TypeAlias = Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]


class Body(BaseModel):
    # A misspelt "deal" must not deal at random.
    model_config = ConfigDict(extra="forbid", strict=True)


AnyObject = RootModel[Json]


def _arguments_of(name: str) -> type[Body]:
    _, *parameters = inspect.signature(OPERATIONS[name].function).parameters.values()
    fields: dict[str, Any] = {
        p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
    }
    return create_model(f"{name}_arguments", __base__=Body, **fields)


ARGUMENTS = {name: _arguments_of(name) for name in OPERATIONS}


def _checked(summary: Summary) -> Summary:
    if not 0 <= summary.started_at <= LAST_TIME:
        raise ValueError("a game's start is out of range")
    return summary._replace(date=summary.date and str(parse_date(summary.date)))


class Run(Body):
    release: str
    operation: str
    arguments: Json
    documents: list[Json]
    summaries: list[Annotated[Summary, AfterValidator(_checked)]]
    at: Count
    writer: str = Field(pattern=f"^{WRITER_PATTERN}$")


class Feedback(Body):
    message: str = Field(max_length=shared.MESSAGE_LETTERS)
    contact: str | None = Field(None, max_length=shared.CONTACT_LETTERS)
    game: str | None = None


class Message(Body):
    """From a device's outbox: feedback, or the deletion of all feedback so far."""

    id: Id
    kind: Literal["feedback", "deletion"]
    message: str = Field("", max_length=shared.MESSAGE_LETTERS)
    contact: str | None = Field(None, max_length=shared.CONTACT_LETTERS)
    document: Json | None = None  # the game as it stood then


class ShownRoster(Body):
    player: str = Field(pattern="^[0-9a-f]{64}$")
    members: list[tuple[Id, Count, Count]] = Field(max_length=rosters.LONGEST)


class Sync(Body):
    player: str | None = None  # whose games the device holds
    since: Count | None = None  # None from a page that is closing, which can take no answer
    name: str = Field("", pattern="^[ -~]{0,40}$")  # its browser and system: "Safari/iPhone"
    documents: list[Json] = Field([], max_length=shared.GAMES_IN_A_SYNC)
    deleted: dict[Id, Json] = Field({}, max_length=limits.DELETIONS_IN_A_SYNC)  # stamps, by id
    roster: ShownRoster | None = None
    messages: list[Message] = Field([], max_length=shared.GAMES_IN_A_SYNC)

    @field_validator("name")
    @classmethod
    def _without_english(cls, name: str) -> str:
        """A page of release 2.0 that is still open sends "Safari on iPhone"."""
        return name.replace("A browser", "").replace(" on ", "/")


class Invite(Body):
    game: Id | None = None  # for the other device to open


class Join(Body):
    code: str = Field(pattern="^[ -~]{0,200}$")


def schema_of(model: type[BaseModel], *, without: tuple[str, ...] = ()) -> dict[str, Any]:
    """For /openapi.json. Routes read their own bodies, so FastAPI cannot work this out."""
    schema = model.model_json_schema()
    schema["properties"] = {k: v for k, v in schema["properties"].items() if k not in without}
    schema["required"] = [name for name in schema.get("required", ()) if name not in without]
    return {"requestBody": {"content": {"application/json": {"schema": schema}}}}
