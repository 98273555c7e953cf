"""The scores of stored games. They are worked out from the moves, so old games have them too."""

from osmosis.engine.catalog import find_rules
from osmosis.engine.scoring import timed_score, vegas_balance
from osmosis.play.document import GameDocument
from osmosis.play.practice import looking_back


def counted_score(doc: GameDocument) -> int | None:
    """That of its result. A Vegas game counts while it is open too, since its deal is paid for."""
    scoring = find_rules(doc.rules).scoring
    if scoring == "vegas":
        return vegas_balance(doc.result.reach.home if doc.result else doc.home)
    return looking_back(doc, as_decided=True).game().score if scoring and doc.result else None


def shown_score(doc: GameDocument) -> int | None:
    """That of its result or, until it has one, of its table."""
    if not find_rules(doc.rules).scoring:
        return None
    return counted_score(doc) if doc.result else doc.game().score


def with_time(rules: str, score: int | None, seconds: int, is_won: bool) -> int | None:
    """The score in timed play, which only the standard scoring has."""
    if score is None or find_rules(rules).scoring != "standard":
        return None
    return timed_score(score, seconds, is_won)
