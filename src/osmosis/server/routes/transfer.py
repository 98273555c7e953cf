"""Exporting, importing and deleting all of a player's games, a page at a time."""

import asyncio
import json
import logging
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from fastapi import APIRouter, HTTPException
from fastapi.responses import StreamingResponse

from osmosis.engine.language import tr
from osmosis.play.document import Document, Tombstone
from osmosis.play.merge import Find
from osmosis.play.operations.transfer import BATCH, FORMAT, VERSION, Imported
from osmosis.play.rows import EXPORTED, Section
from osmosis.server import export_file, limits
from osmosis.server.context import Context, RequestContext
from osmosis.server.pool import busy
from osmosis.server.routes import feedback
from osmosis.server.server_copy import ServerCopy

router = APIRouter(prefix="/api")

_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}
_DELETABLE: tuple[Section, ...] = (*EXPORTED, "scratch")


@router.get("/export")
async def export_games(context: Context) -> StreamingResponse:
    context.spend(limits.TRANSFERS)
    copy = ServerCopy(context.services, await context.player())

    async def text() -> AsyncIterator[str]:
        yield f'{{"format":"{FORMAT}","version":{VERSION}'
        for section in EXPORTED:
            yield f',"{section}":['
            comma = "\n"
            async for page in copy.pages(section):
                yield comma + ",\n".join(row.document for row in page)
                comma = ",\n"
            yield "\n]"
        yield "}\n"

    saved_as = {"Content-Disposition": 'attachment; filename="osmosis-export.json"'}
    return StreamingResponse(text(), media_type="application/json", headers=saved_as)


@router.post("/import", openapi_extra=_ANY_JSON)
async def import_games(context: Context) -> Imported:
    """Merges an export. Doing so again changes nothing, and finishes a broken import."""
    copy = ServerCopy(context.services, (await context.device()).player)
    context.spend(limits.TRANSFERS)
    if context.services.imports.locked():
        raise busy()
    run, totals = partial(copy.run, lane=context.pool.bulk), Counter[str]()
    async with context.services.imports:
        with _temporary_files() as (file, checked):
            await _receive(context, file)
            await run(
                "check_export", {"outline": await asyncio.to_thread(export_file.outline, file)}
            )
            first = 1
            for entries in export_file.batches(file, BATCH):
                print(await run("check_games", {"entries": entries, "first": first}), file=checked)
                first += len(entries)
            checked.seek(0)
            for line in checked:
                totals.update(
                    json.loads(await run("import_games", {"documents": json.loads(line)}))
                )
    return Imported(**totals)


@contextmanager
def _temporary_files() -> Iterator[tuple[IO[bytes], IO[str]]]:
    """For the upload, and for its games once checked. Both are written before any is imported."""
    try:
        with tempfile.TemporaryFile() as file, tempfile.TemporaryFile("w+") as checked:
            yield file, checked
    except OSError as error:
        logging.getLogger("osmosis").error("An import's temporary file failed: %s", error)
        why = tr(
            "The server's temporary disk is full or cannot be written, so nothing was imported"
        )
        raise HTTPException(503, why) from None


async def _receive(context: RequestContext, file: IO[bytes]) -> None:
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in context.request.stream():
                file.write(chunk)
    except TimeoutError:
        raise HTTPException(408, tr("The file took too long to arrive: try again")) from None


@router.delete("/games", status_code=204)
async def delete_games(context: Context) -> None:
    """Deletes the player's games, results and feedback."""

    def tombstones(ids: list[str], find: Find) -> list[Document]:
        return [Tombstone(doc.id, doc.stamps) for doc in map(find, ids) if doc]

    copy = ServerCopy(context.services, player := await context.player())
    for section in _DELETABLE:
        async for page in copy.pages(section):
            ids = [row.id for row in page]
            await copy.merge(ids, partial(tombstones, ids))
    await feedback.delete_all(context, player)
