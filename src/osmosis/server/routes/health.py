"""For load balancers and monitors."""

from fastapi import APIRouter

from osmosis.server.visit import Visitor
from osmosis.store import players

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(visit: Visitor) -> dict[str, str]:
    """200 while the database answers, and otherwise 503."""
    await visit.store.read(players.is_known, visit.player)
    return {"status": "ok"}
