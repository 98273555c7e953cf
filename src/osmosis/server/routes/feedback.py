"""A word to the operator, who reads it with `osmosis feedback`."""

import json
from contextlib import suppress

from fastapi import APIRouter, HTTPException

from osmosis.engine.errors import BadInput
from osmosis.engine.language import tr
from osmosis.server import bodies, jobs, limits
from osmosis.server.context import Context, RequestContext
from osmosis.server.server_copy import ServerCopy
from osmosis.store import feedback
from osmosis.store.devices import Device

router = APIRouter(prefix="/api")


@router.post("/feedback", status_code=204, openapi_extra=bodies.schema_of(bodies.Feedback))
async def send_feedback(context: Context) -> None:
    await send(context, await context.body(bodies.Feedback))


async def send(context: RequestContext, body: bodies.Feedback) -> None:
    if not _storable(body.message):
        raise BadInput(tr("The message is empty"))
    device, record = await context.device(), None
    if body.game:
        reply = await ServerCopy(context.services, device.player).run("record", {"id": body.game})
        record = json.loads(reply)["record"]
    context.spend(limits.FEEDBACK)
    await context.store.write(feedback.send, device, _note(body, record), None)


async def deliver(
    context: RequestContext, device: Device, messages: list[bodies.Message]
) -> list[str]:
    """Takes messages from an outbox, in order, and gives their ids. Those past the rate limit wait
    there, and hold up no game."""
    delivered = []
    with suppress(HTTPException):
        for message in messages:
            if message.kind == "deletion":
                await delete_all(context, device.player)
            elif _storable(message.message):
                context.spend(limits.FEEDBACK)
                game = message.document
                record = await context.pool.bulk.run(jobs.record_of, game) if game else None
                await context.store.write(feedback.send, device, _note(message, record), message.id)
            delivered.append(message.id)
    return delivered


async def delete_all(context: RequestContext, player: str) -> None:
    await context.store.write(feedback.delete_all, player)
    await context.store.erase_log()


def _note(body: bodies.Feedback | bodies.Message, record: str | None) -> feedback.Note:
    return feedback.Note(_storable(body.message), _storable(body.contact or "") or None, record)


def _storable(text: str) -> str:
    return text.replace("\0", "").strip()  # PostgreSQL's text cannot hold a NUL
