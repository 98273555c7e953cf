"""The language that a request is answered in."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from osmosis.engine.language import Catalogue, speaking
from osmosis.site.build import LANGUAGES, catalogue_of, folder_of

_BY_FOLDER = {folder_of(language): language for language in LANGUAGES}


def catalogue_for(scope: Scope) -> Catalogue:
    """A page's language is in its address, and the page names it in a header of its requests."""
    asked = Headers(scope=scope).get("osmosis-language", "")
    folder = scope["path"][1:].partition("/")[0] + "/"
    return catalogue_of(asked if asked in LANGUAGES else _BY_FOLDER.get(folder, "en"))


class InTheirLanguage:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        with speaking(catalogue_for(scope)):
            return await self.app(scope, receive, send)
