"""Every rule set, by its id."""

from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.games import canfield, klondike, osmosis
from osmosis.engine.language import tr
from osmosis.engine.rules import Rules

DEFAULT_RULES = "osmosis"

RULE_SETS: dict[str, Rules] = {
    rules.id: rules for game in (osmosis, canfield, klondike) for rules in game.VARIANTS
}


def find_rules(rules_id: object) -> Rules:
    if isinstance(rules_id, str) and rules_id in RULE_SETS:
        return RULE_SETS[rules_id]
    raise BadInput(
        tr(
            "There are no rules named {text}: choose {ids}",
            text=quoted(rules_id),
            ids=", ".join(RULE_SETS),
        )
    )
