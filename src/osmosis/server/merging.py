"""Taking games in from a file or from another player's record."""

from functools import partial

from osmosis.play import export
from osmosis.play.deletion import added_after
from osmosis.play.document import GameDocument
from osmosis.play.merge import Merge
from osmosis.play.places import PRACTICE, on_table
from osmosis.server.context import RequestContext
from osmosis.store.games import Games

_BATCH = 50  # games in one transaction, which moves may have to wait for


async def bring_in(
    context: RequestContext, games: list[GameDocument], deleted_at: int
) -> export.Imported:
    """`deleted_at` is the mark as it was when the player asked. That deletion is undone, and any
    later one undoes this."""
    arrivals = [added_after(saved, deleted_at) for saved in games]
    batches = (arrivals[first : first + _BATCH] for first in range(0, len(arrivals), _BATCH))
    merges = [await context.write(partial(_merge, batch)) for batch in batches]
    context.services.games_lost.set()
    return export.imported(arrivals, merges)


def _merge(arrivals: list[GameDocument], games: Games, deleted_at: int) -> Merge:
    here = games.with_ids(saved.id for saved in arrivals)
    here += games.in_places([PRACTICE, *on_table(arrivals)])
    merge = export.import_games(here, arrivals, deleted_at)
    games.save(*merge.changed)
    return merge
