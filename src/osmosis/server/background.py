"""What the server does between requests. The database is the list of work, so a restart drops
none of it, and it does no harm for several servers to do the same task."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import HTTPException

from osmosis.play.codec import Json
from osmosis.server import jobs
from osmosis.server.server_copy import ServerCopy
from osmosis.server.services import Services
from osmosis.store import devices
from osmosis.store.clock import milliseconds
from osmosis.store.errors import Unavailable
from osmosis.store.games import with_unjudged_games

log = logging.getLogger("osmosis")

_HOUR = 60 * 60


async def warm_up(services: Services) -> None:
    """Start the worker that deals, so that the first visitor need not wait for it."""
    with suppress(HTTPException):
        await services.pool.quick.run(jobs.verify_all, list[Json]())


async def clear_away(services: Services) -> None:
    while True:
        await _try(_clear_some, services)
        await asyncio.sleep(_HOUR)


async def judge_lost_games(services: Services) -> None:
    """Find out why games were lost, for the statistics."""
    while True:
        services.games_lost.clear()
        is_done = await _try(_judge_some, services)
        with suppress(TimeoutError):
            async with asyncio.timeout(_HOUR if is_done else 60):
                await services.games_lost.wait()


async def _try(step: Callable[[Services], Awaitable[int]], services: Services) -> bool:
    """Repeat a step until it finds nothing to do. False if it failed."""
    try:
        while await step(services):
            await asyncio.sleep(0.05)
    except (Unavailable, HTTPException) as error:
        log.warning("A background task is put off: %s", error)
    except Exception:
        log.exception("A background task failed")
    else:
        return True
    return False


async def _clear_some(services: Services) -> int:
    if cleared := await services.store.write(devices.clear_away, milliseconds()):
        log.info("Cleared away %d expired documents", cleared)
    return cleared


async def _judge_some(services: Services) -> int:
    player = await services.store.read(with_unjudged_games)
    return int(await ServerCopy(services, player).run("judge", {})) if player else 0
