"""A player's own lost games of Osmosis and Peek, brought back as puzzles."""

from typing import get_args

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.losses import Mistake
from osmosis.analysis.solver import verdict_of
from osmosis.analysis.timeline import timeline
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import VARIANTS
from osmosis.engine.language import tr
from osmosis.play.document import GameDocument
from osmosis.play.practice import looking_back

PREFIX = "mistake-"
PAGE = 100  # counted games that are looked through at a time

_AS_PEEK = {
    rules.id: peek.id
    for rules in VARIANTS
    for peek in VARIANTS
    if peek.peek
    and (peek.draw, peek.passes, peek.strict) == (rules.draw, rules.passes, rules.strict)
}


def is_one(doc: GameDocument) -> bool:
    """Whether a deal that could be won was played until it could not, and then given up. An open
    game is never one, or the list would tell its player whether it can be won."""
    if doc.rules not in _AS_PEEK or not doc.result or doc.outcome != "lost":
        return False
    if doc.result.loss:
        return doc.result.loss in (*get_args(Mistake), "bad-luck")
    game = looking_back(doc, as_decided=True).game()
    first, last = doc.dealt().position, game.position
    return (
        verdict_of(game.rule_set, last, EFFORT.positions) is Verdict.UNWINNABLE
        and verdict_of(game.rule_set, first, EFFORT.positions) is Verdict.WINNABLE
    )


def before_the_mistake(doc: GameDocument) -> Game:
    """The game as Peek, beginning at the last position from which it is known to be won."""
    if is_one(doc):
        game = looking_back(doc, as_decided=True).game()
        if alive := timeline(game.rule_set, game.positions, EFFORT.positions).count(True):
            return Game(_AS_PEEK[doc.rules], doc.deal, doc.deck).begin_after(
                game.moves[: alive - 1]
            )
    raise BadInput(tr("That game has no losing move to make a puzzle of: its review says why"))
