"""Every error leaves as `{"detail": "<one sentence for a player>"}`."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from osmosis.engine.errors import OsmosisError, quoted
from osmosis.engine.language import speaking, tr, trn
from osmosis.play.errors import status_of
from osmosis.server.languages import catalogue_for
from osmosis.store.errors import Unavailable

log = logging.getLogger("osmosis")


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    # JSON can carry half a surrogate pair into a message, and UTF-8 cannot carry it out.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(OsmosisError)
    async def refused(_: Request, error: OsmosisError) -> JSONResponse:
        return refusal(status_of(error), str(error))

    @app.exception_handler(Unavailable)
    async def unavailable(_: Request, error: Unavailable) -> JSONResponse:
        log.error("The database failed: %s", error.__cause__ or error)
        return refusal(503, tr(str(error)), {"Retry-After": "1"})

    @app.exception_handler(ValidationError)
    async def malformed(_: Request, error: ValidationError) -> JSONResponse:
        return refusal(422, describe(error.errors()[0]))

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_: Request, __: ClientDisconnect) -> JSONResponse:
        return refusal(400, "The request was cut short")

    @app.exception_handler(Exception)
    async def broken(request: Request, _: Exception) -> JSONResponse:
        """This runs outside all middleware. Uvicorn logs the traceback."""
        with speaking(catalogue_for(request.scope)):
            return refusal(500, tr("Something went wrong on the server"))


def describe(fault: Mapping[str, Any]) -> str:
    """A player can only write too much. The other faults are a program's, and stay in English."""
    names = [part for part in fault["loc"] if isinstance(part, str)]
    if fault["type"] == "json_invalid" or not names:
        return "The request must be a JSON object"
    name = quoted(names[0])
    if fault["type"] == "missing":
        return f"The request needs {name}"
    if fault["type"] == "extra_forbidden":
        return f"{name} is not part of this request"
    if fault["type"] == "string_too_long" and names[-1] in ("message", "contact"):
        most, length = fault["ctx"]["max_length"], len(fault["input"])
        return _too_long(names[-1], most, length)
    return f"{name} is not right: {fault['msg'][0].lower()}{fault['msg'][1:]}"


def _too_long(field: str, most: int, length: int) -> str:
    if field == "contact":
        return trn(
            "The contact can hold {n} character, and has {length}: shorten it",
            "The contact can hold {n} characters, and has {length}: shorten it",
            most,
            length=length,
        )
    return trn(
        "The message can hold {n} character, and has {length}: shorten it",
        "The message can hold {n} characters, and has {length}: shorten it",
        most,
        length=length,
    )
