"""The scores of stored games. They are worked out from the moves, so old games have them too."""

from osmosis.engine.catalog import find_rules
from osmosis.engine.scoring import timed_score, vegas_balance
from osmosis.play.document import GameDocument
from osmosis.play.practice import looking_back


def counted_score(doc: GameDocument) -> int | None:
    """The score that statistics use: the final one or, in Vegas, also that of an open game, since
    its deal is already paid for."""
    scoring = find_rules(doc.rules).scoring
    if scoring == "vegas":
        return vegas_balance(doc.result.reach.home if doc.result else doc.home)
    return looking_back(doc, as_decided=True).game().score if scoring and doc.result else None


def shown_score(doc: GameDocument) -> int | None:
    """The final score or, until the game has a result, the present one."""
    if not find_rules(doc.rules).scoring:
        return None
    return counted_score(doc) if doc.result else doc.game().score


def with_time(rules: str, score: int | None, seconds: int, is_won: bool) -> int | None:
    """The score in timed play, which only the standard scoring has."""
    if score is None or find_rules(rules).scoring != "standard":
        return None
    return timed_score(score, seconds, is_won)
