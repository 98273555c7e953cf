"""The lesson and the puzzles that teach a player to avoid a kind of mistake."""

from dataclasses import dataclass

from osmosis.analysis.losses import Loss
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.rules import Rules
from osmosis.play.learn.puzzles import Theme


@dataclass(frozen=True)
class Remedy:
    lesson: str
    theme: Theme


def remedy_for(loss: Loss | None, rules: Rules) -> Remedy | None:
    if not isinstance(rules, Osmosis):
        return None
    if loss == "suit-pick":
        lesson = "lesson-reading-the-reserves" if rules.peek else "lesson-picking-a-suit"
        return Remedy(lesson, "suit")
    if loss == "hidden-card":
        return Remedy("lesson-leaving-a-card", "early-pass")
    if loss == "passed-card" and rules.draw > 1:
        return Remedy("lesson-planning-a-pass", "early-pass")
    return None
