"""The page's files, served from memory under an address that changes whenever any of them does."""

import gzip
import hashlib
import mimetypes
import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

WEB = Path(__file__).parent.parent / "web"

# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_NAMED = re.compile(r"""["']\{static\}/([^"']+\.js)["']""")
_IMPORTED = re.compile(
    r"""^(?:import|export)\s*(?:[\w\s{},*$]+?\bfrom\s*)?["'](\.[^"']+)["']""", re.MULTILINE
)


def page_routes(folder: Path = WEB) -> APIRouter:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:12]
    index = _filled_in(files.pop("index.html", b"").decode(), files, f"/static/{digest}").encode()
    packed = cache(gzip.compress)
    router = APIRouter(include_in_schema=False)

    def answer(request: Request, name: str, body: bytes | None, caching: str) -> Response:
        if not body:
            raise HTTPException(404, "There is no such file")
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = packed(body), "gzip"
        media_type = _TYPES.get(posixpath.splitext(name)[1]) or mimetypes.guess_type(name)[0]
        return Response(body, headers=headers, media_type=media_type)

    @router.api_route("/", methods=["GET", "HEAD"])
    async def page(request: Request) -> Response:
        return answer(request, "index.html", index, "no-cache")

    @router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
    async def static(request: Request, version: str, name: str) -> Response:
        body = files.get(name) if version == digest else None
        return answer(request, name, body, "public, max-age=31536000, immutable")

    @router.get("/favicon.ico")
    async def favicon(request: Request) -> Response:
        return answer(request, "icon.svg", files.get("icon.svg"), "public, max-age=86400")

    return router


def _filled_in(html: str, files: Mapping[str, bytes], static: str) -> str:
    """Naming every module at once spares a round trip for each level of imports."""
    modules = _NAMED.findall(html)
    named = len(modules)
    for module in modules:  # grows as it goes
        for target in _IMPORTED.findall(files.get(module, b"").decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in modules:
                modules.append(path)
    links = [f'<link rel="modulepreload" href="{static}/{path}">' for path in modules[named:]]
    return html.replace("{static}", static).replace("<!-- modules -->", "\n".join(links))
