"""Where the page's worker calls in: JSON for a request, and JSON for what comes of it."""

import dataclasses
import datetime
import json
import re
from typing import Any

from osmosis.device.games import Games, NotLoaded
from osmosis.device.routes import ROUTES, Request
from osmosis.engine.errors import OsmosisError
from osmosis.play.errors import status_of
from osmosis.play.kept import kept_of
from osmosis.play.times import Now

_GAME = re.compile("(?<=^games/)[^/]+")


def answer(text: str) -> str:
    """One of: a query to `load` first, a refusal, or the `reply` with what has `changed`."""
    asked = json.loads(text)
    path, games = asked["path"], Games(asked["loaded"])
    request = Request(
        id="".join(_GAME.findall(path)),
        query=asked["query"],
        body=asked.get("body"),
        advice=asked.get("advice"),
        now=Now(**asked["now"]),
        games=games,
        deleted_at=asked["deleted_at"],
    )
    try:
        reply = ROUTES[f"{asked['method']} {_GAME.sub('{id}', path)}"](request)
    except NotLoaded as missing:
        return json.dumps({"load": str(missing)})
    except OsmosisError as error:
        return json.dumps({"status": status_of(error), "detail": str(error)})
    changed = list(map(kept_of, games.changed.values()))
    outcome = {"reply": reply, "changed": changed, "deleted_at": request.deleted_at}
    return json.dumps(outcome, default=_plain)


def _plain(value: Any) -> object:
    """As the server writes it."""
    if isinstance(value, datetime.date):
        return value.isoformat().replace("+00:00", "Z")
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
