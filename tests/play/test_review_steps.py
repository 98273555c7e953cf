"""An undecided review can be asked for again with more effort."""

import pytest

from osmosis.analysis.effort import FULL, LAST_STEP, LIGHT, review_efforts
from osmosis.engine.errors import BadInput
from osmosis.play.operations import run
from tests.lines import LOST_GAME
from tests.play.copies import Copy


def test_a_greater_step_decides_a_review(monkeypatch):
    monkeypatch.setattr(run, "USUAL_EFFORT", LIGHT._replace(positions=2))
    copy = Copy()
    copy.play(game := copy.deal(4, "osmosis-3"), *LOST_GAME)
    first, second = (copy.ask("review", id=game, step=step) for step in (0, 1))
    assert (first.outcome, first.next_step) == ("unknown", 1)
    assert (second.outcome, second.next_step) == ("lost", None)


def test_a_step_means_the_same_search_on_the_server_and_on_a_device():
    assert list(review_efforts(FULL)) == [0, LAST_STEP]
    assert review_efforts(FULL)[LAST_STEP].positions == review_efforts(LIGHT)[LAST_STEP].positions


@pytest.mark.parametrize("step", [-1, LAST_STEP + 1])
def test_there_are_no_other_steps(step):
    copy = Copy()
    with pytest.raises(BadInput, match="from 0 to 3"):
        copy.ask("review", id=copy.deal(), step=step)
