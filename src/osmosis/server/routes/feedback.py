"""A word to the operator, who reads it with `osmosis feedback`."""

from fastapi import APIRouter

from osmosis.engine.errors import BadInput
from osmosis.engine.record import write_record
from osmosis.server import bodies, limits
from osmosis.server.context import Context
from osmosis.store import feedback

router = APIRouter(prefix="/api")


@router.post("/feedback", status_code=204)
async def send_feedback(body: bodies.Feedback, context: Context) -> None:
    message, contact = _storable(body.message), _storable(body.contact or "")
    if not message:
        raise BadInput("The message is empty")
    record = write_record((await context.load(body.game)).game()) if body.game else None
    await context.admit()
    context.spend(limits.FEEDBACK)
    note = feedback.Note(message, contact or None, record)
    await context.store.write(feedback.send, context.player, note, context.now.at)


def _storable(text: str) -> str:
    return text.replace("\0", "").strip()  # PostgreSQL's text cannot hold a NUL
