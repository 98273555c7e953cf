"""Everything that is served outside /api: the pages, and the files that they need."""

import gzip
from functools import lru_cache

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from servestatic import ServeStaticASGI
from servestatic.media_types import MediaTypes

from osmosis.engine.language import current_language
from osmosis.server.errors import refusal
from osmosis.server.settings import Settings
from osmosis.site.build import BUILT
from osmosis.site.pages import GAMES, PAGE_OF, Site

_GUESSED = {
    name.lower(): game.page for game in GAMES for name in (game.name, game.alias, game.id) if name
}


def serve_pages(app: FastAPI, settings: Settings) -> None:
    site = Site()
    types = MediaTypes(extra_types={".webmanifest": "application/manifest+json"})
    files = {
        it.path(page): f"{it.folder}{page}.html" for it in site.translations for page in it.pages
    }

    @lru_cache(maxsize=256)  # bounded, since a page holds the host name that it was asked for by
    def written(name: str, root: str, is_zipped: bool) -> bytes:
        body = Site(url=root).files[name]().encode()
        return gzip.compress(body) if is_zipped else body

    async def file(request: Request) -> Response:
        name = request.scope["path"][1:]
        page = PAGE_OF.get(request.query_params.get("rules", ""))
        if page and name.rpartition("/")[2] == "":  # a link to a deal is previewed as its game
            name += f"{page}.html"
        name = files.get(name, name)
        is_zipped = "gzip" in request.headers.get("accept-encoding", "")
        # A proxy that rewrote a file would fail its integrity check in the service worker.
        headers = {"Cache-Control": "no-cache, no-transform", "Vary": "Accept-Encoding"}
        headers |= {"Content-Encoding": "gzip"} if is_zipped else {}
        body = written(name, settings.root_url(request.url), is_zipped)
        return Response(body, headers=headers, media_type=types.get_type(name))

    for path in {*files, *site.files}:
        app.add_route(f"/{path}", file, ["GET", "HEAD"])
    # Every name under static/ holds a hash of the file.
    app.add_middleware(ServeStaticASGI, root=BUILT, immutable_file_test="^/static/", max_age=86400)

    @app.exception_handler(404)
    async def not_found(request: Request, error: HTTPException) -> Response:
        path = request.scope["path"]
        if f"{path}/".startswith("/api/"):
            return refusal(404, error.detail)
        own = Site(language=current_language())
        if page := _GUESSED.get(path[1:].lower().removeprefix(own.folder)):
            return RedirectResponse(f"/{own.path(page)}", 301)
        return HTMLResponse(own.missing(), 404)
