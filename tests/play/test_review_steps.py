"""An undecided review can be asked for again with more effort, but not of a server."""

import pytest

from osmosis import Game
from osmosis.analysis.effort import LIGHT
from osmosis.play.codec import encode
from osmosis.play.document import new_document
from osmosis.play.operations import run
from osmosis.server.jobs import FOR_A_PAGE
from tests.analysis.plain import played
from tests.lines import LOST_GAME


@pytest.mark.parametrize(
    ("host", "step", "outcome", "last_step"),
    [
        (run.Host(), 0, "unknown", 3),
        (run.Host(), -1, "unknown", 3),
        (run.Host(), 1, "lost", 3),
        (run.Host(), 99, "lost", 3),
        (FOR_A_PAGE, 1, "unknown", 0),
    ],
)
def test_a_greater_step_decides_a_review(monkeypatch, host, step, outcome, last_step):
    monkeypatch.setattr(run, "USUAL_EFFORT", LIGHT._replace(positions=2))
    at = 1_800_000_000_000
    doc = new_document(played(Game("osmosis-3", 4), LOST_GAME), "practice", at)
    message = {"documents": [encode(doc)], "summaries": [], "at": at, "writer": "a"}
    message |= {"operation": "review", "arguments": {"id": doc.id, "step": step}}
    reply, _ = run.run(message, host)
    assert (reply.outcome, reply.last_step) == (outcome, last_step)
