"""For load balancers and monitors."""

from fastapi import APIRouter

from osmosis.server.context import Context
from osmosis.store.health import probe

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(context: Context) -> dict[str, str]:
    """200 while the database answers, and otherwise 503."""
    await context.store.read(probe)
    return {"status": "ok"}
