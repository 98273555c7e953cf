"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from pydantic import BaseModel

from osmosis.server.errors import handle_errors
from osmosis.server.guard import Guard
from osmosis.server.page import page_routes
from osmosis.server.pool import Pool
from osmosis.server.routes import deals, health, play, practice
from osmosis.server.services import Services, Store
from osmosis.server.settings import Settings
from osmosis.store.database import Database


class Error(BaseModel):
    detail: str


def create_app(settings: Settings) -> FastAPI:
    """The application, on a database that is already migrated."""
    app = FastAPI(
        title="Osmosis Solitaire",
        version=version("osmosis-solitaire"),
        docs_url=None,  # both load their scripts from another host
        redoc_url=None,
        lifespan=_lifespan,
        responses={"4XX": {"model": Error}, 503: {"model": Error}},
    )
    app.state.services = Services(Store(Database(settings.database)), Pool(settings.workers))
    for routes in (play, deals, practice, health):  # tried in order, and most requests are moves
        app.include_router(routes.router)
    app.include_router(page_routes())
    handle_errors(app)
    app.add_middleware(Guard, settings=settings)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    services.pool.deals.warm_up()
    try:
        yield
    finally:
        services.pool.close()
        services.store.database.close()
