"""A player's own lost games of Osmosis and Peek, brought back as puzzles."""

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.solver import verdict_of
from osmosis.analysis.timeline import timeline
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import VARIANTS
from osmosis.play.document import GameDocument
from osmosis.play.practice import looking_back

PREFIX = "mistake-"
RECENT = 20  # counted games to look through

_BUDGET = 2_000  # a loss that is harder to prove makes no good puzzle
_AS_PEEK = {
    rules.id: peek.id
    for rules in VARIANTS
    for peek in VARIANTS
    if peek.peek and peek.variant == rules.variant
}


def could_be_one(doc: GameDocument) -> bool:
    """Whether it is lost, or has no moves left."""
    if doc.rules not in _AS_PEEK or doc.verdict == Verdict.UNWINNABLE:
        return False
    return doc.outcome == "lost" if doc.result else doc.game().is_seen_stuck


def is_offered(doc: GameDocument) -> bool:
    """An open game without help is offered unexamined, or the list would tell if it can be won."""
    return is_one(doc) if doc.result or doc.helped else could_be_one(doc)


def is_one(doc: GameDocument) -> bool:
    """Whether a deal that could be won was played until it could not."""
    if not could_be_one(doc):
        return False
    game = looking_back(doc, as_decided=True).game()
    first, last = doc.dealt().position, game.position
    return (
        verdict_of(game.rule_set, last, _BUDGET) is Verdict.UNWINNABLE
        and verdict_of(game.rule_set, first, _BUDGET) is Verdict.WINNABLE
    )


def before_the_mistake(doc: GameDocument) -> Game:
    """The game as Peek, beginning at the last position from which it is known to be won."""
    if not is_one(doc):
        raise BadInput("That game has no losing move to make a puzzle of: its review says why")
    game = looking_back(doc, as_decided=True).game()
    alive = timeline(game.rule_set, game.positions, _BUDGET).count(True)
    return Game(_AS_PEEK[doc.rules], doc.deal, doc.deck).begin_after(game.moves[: alive - 1])
