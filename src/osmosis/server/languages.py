"""The language that a request is answered in."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from osmosis.engine.language import speaking
from osmosis.site.build import LANGUAGES, catalogue_of, folder_of

_BY_FOLDER = {folder_of(language): language for language in LANGUAGES}


class InTheirLanguage:
    """A page's language is in its address, and the page names it in a header of its requests."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        asked = Headers(scope=scope).get("osmosis-language", "")
        folder = scope["path"][1:].partition("/")[0] + "/"
        language = asked if asked in LANGUAGES else _BY_FOLDER.get(folder, "en")
        with speaking(catalogue_of(language)):
            return await self.app(scope, receive, send)
