"""The operations over HTTP: stateless for the page, and on the server's copy for programs."""

import asyncio
import inspect
from collections.abc import Awaitable
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from starlette.types import Receive

from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.language import tr
from osmosis.play.codec import Json
from osmosis.play.operations import OPERATIONS
from osmosis.play.operations.run import answer
from osmosis.server import bodies, jobs, limits
from osmosis.server.context import Context, RequestContext
from osmosis.server.server_copy import ServerCopy
from osmosis.site.build import BUILD

router = APIRouter(prefix="/api")

_LONG_MESSAGE = 64 * 1024  # replaying so many bytes of games is slow work


@router.post("/run", include_in_schema=False)
async def run(context: Context) -> Response:
    """Does what the page's worker does, for as long as that is not up. Nothing is stored."""
    body = await context.body(bodies.Run)
    if body.release != BUILD.release:
        raise HTTPException(409, tr("This page is from another release: reload it"))
    if body.operation not in OPERATIONS:
        raise BadInput(f"There is no operation {quoted(body.operation)}")
    arguments = dict(bodies.ARGUMENTS[body.operation].model_validate(body.arguments))
    context.queue_as(body.writer)  # the page sends no token here
    work = (answer, dict(body) | {"arguments": arguments}, jobs.FOR_A_PAGE)
    is_long = len(await context.request.body()) > _LONG_MESSAGE
    if not (is_long or OPERATIONS[body.operation].takes_long(arguments)):
        return context.json(await context.pool.quick.run(*work))
    context.spend(limits.ANALYSIS)
    return context.json(await while_wanted(context.request.receive, context.pool.advice.run(*work)))


async def while_wanted(receive: Receive, work: Awaitable[str]) -> str:
    """Ends the work if the page hangs up. Its body has been read, so nothing else can arrive."""
    working, hung_up = asyncio.ensure_future(work), asyncio.ensure_future(receive())
    try:
        await asyncio.wait((working, hung_up), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise HTTPException(408, "The request was withdrawn")
        return working.result()
    finally:
        working.cancel()
        hung_up.cancel()


def _add_route(name: str) -> None:
    operation = OPERATIONS[name]
    method, path = operation.route.split()
    returned = inspect.signature(operation.function).return_annotation

    async def endpoint(context: Context) -> Response | None:
        arguments = await _arguments(context, bodies.ARGUMENTS[name])
        if operation.takes_long(arguments):
            context.spend(limits.ANALYSIS)
        if operation.deals:
            context.spend(limits.NEW_GAMES)
        player = (await context.device()).player if operation.deals else await context.player()
        reply = await ServerCopy(context.services, player).run(name, arguments)
        return context.json(reply) if returned else None

    router.add_api_route(
        f"/{path}",
        endpoint,
        methods=[method],
        name=name,
        description=inspect.getdoc(operation.function),
        response_model=returned,
        status_code=200 if returned else 204,
        openapi_extra=_described(bodies.ARGUMENTS[name], has_body=method == "POST"),
    )


async def _arguments(context: RequestContext, model: type[bodies.Body]) -> Json:
    """From the path, the query and the body. A query holds only text, which is converted."""
    request = context.request
    in_query = {k: v for k, v in request.query_params.items() if k in model.model_fields}
    in_body = (await context.body(bodies.AnyObject)).root
    given = in_query | in_body | request.path_params
    return dict(model.model_validate(given, strict=not in_query))


def _described(model: type[bodies.Body], *, has_body: bool) -> dict[str, Any]:
    parameters = [
        {"name": name, "in": "path" if name == "id" else "query", "schema": schema}
        | {"required": name == "id"}
        for name, schema in model.model_json_schema()["properties"].items()
        if name == "id" or not has_body
    ]
    body = bodies.schema_of(model, without=("id",)) if has_body else {}
    return {"parameters": parameters, **body}


for _name, _operation in OPERATIONS.items():
    if _operation.route:
        _add_route(_name)
