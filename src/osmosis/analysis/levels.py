"""What each level promises of a deal, and finding a deal that keeps the promise."""

import secrets
from typing import Literal, TypeAlias

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.columns.winnable import winnable_deals
from osmosis.analysis.osmosis.fair_deals import FAIR_NUMBERS, fair_deals
from osmosis.analysis.osmosis.losing_move import is_foreseeable
from osmosis.analysis.osmosis.picks import losing_picks
from osmosis.analysis.players import GLANCE, coach_wins, first_legal_wins
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import find_rules
from osmosis.engine.deals import shuffled
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.rules import Rules

Level: TypeAlias = Literal["winnable", "easy", "tricky"]


def is_fair(rules: Osmosis, deal: int, level: Level) -> bool:
    """Whether a deal is of a level, and can be won by good play on the cards seen."""
    position = rules.deal(shuffled(deal))
    if verdict_of(rules, position, GLANCE) is Verdict.UNWINNABLE:
        return False
    if not rules.choices_can_wait:
        return _is_as_hard(rules, deal, level) and coach_wins(Game(rules.id, deal))
    if not (losing := list(losing_picks(rules, position))):
        # Half of these are left out of the usual deals, so that a pick matters in most of those.
        return level == "easy" or (level == "winnable" and deal % 2 == 0)
    return (
        level != "easy"
        and _is_as_hard(rules, deal, level)
        and all(is_foreseeable(rules, *pick) for pick in losing)
    )


def ready_deals(rules_id: str, level: Level) -> tuple[int, ...]:
    """The deals that are listed as being of a level. Canfield and Klondike have no such list."""
    return fair_deals(rules_id, level) if isinstance(find_rules(rules_id), Osmosis) else ()


def find_deal(rules_id: str, level: Level) -> int:
    """A random deal of a level, found on the spot. In Osmosis that can take seconds."""
    rules = find_rules(rules_id)
    while True:
        if isinstance(rules, Osmosis):
            if is_fair(rules, deal := secrets.choice(FAIR_NUMBERS), level):
                return deal
        elif _is_as_hard(rules, deal := secrets.choice(winnable_deals(rules)), level):
            return deal


def _is_as_hard(rules: Rules, deal: int, level: Level) -> bool:
    """Playing the first legal card wins an easy deal, and loses a tricky one."""
    if level == "winnable":
        return True
    return first_legal_wins(rules, rules.deal(shuffled(deal))) == (level == "easy")
