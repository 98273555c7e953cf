"""An undecided review can be asked for again with more effort."""

import pytest

from osmosis.analysis.effort import EFFORT, LAST_STEP
from osmosis.engine.errors import BadInput
from osmosis.play.operations import advice
from tests.lines import LOST_GAME
from tests.play.copies import Copy


def test_a_greater_step_decides_a_review(monkeypatch):
    monkeypatch.setattr(advice, "REVIEW_STEPS", (EFFORT._replace(positions=2), EFFORT))
    copy = Copy()
    copy.play(game := copy.deal(4, "osmosis-3"), *LOST_GAME)
    first, second = (copy.ask("review", id=game, step=step) for step in (0, 1))
    assert (first.outcome, first.next_step) == ("unknown", 1)
    assert (second.outcome, second.next_step) == ("lost", None)


@pytest.mark.parametrize("step", [-1, LAST_STEP + 1])
def test_there_are_no_other_steps(step):
    copy = Copy()
    with pytest.raises(BadInput, match=f"from 0 to {LAST_STEP}"):
        copy.ask("review", id=copy.deal(), step=step)
