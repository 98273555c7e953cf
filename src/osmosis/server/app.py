"""The application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from pydantic import BaseModel

from osmosis.server import background
from osmosis.server.errors import handle_errors
from osmosis.server.guard import Guard
from osmosis.server.languages import InTheirLanguage
from osmosis.server.pages import serve_pages
from osmosis.server.pool import Pool
from osmosis.server.routes import contact, devices, feedback, health, operations, sync, transfer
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
    store, pool = Store(Database(settings.database)), Pool(settings.workers)
    app.state.services = Services(store, pool, settings)
    for routes in (operations, sync, transfer, devices, feedback, contact, health):
        app.include_router(routes.router)
    serve_pages(app, settings)
    handle_errors(app)
    app.add_middleware(Guard, settings=settings)
    app.add_middleware(InTheirLanguage)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    tasks = [
        asyncio.create_task(task(services))
        for task in (background.warm_up, background.judge_lost_games, background.clear_away)
    ]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        services.pool.close()
        services.store.close()
