"""What each lesson's rule of thumb is worth: the deals won as the rules are added one by one."""

import argparse
from functools import cache

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.odds import Tally
from osmosis.analysis.osmosis import rules_of_thumb as thumb
from osmosis.analysis.osmosis.rules_of_thumb import RulesOfThumb, lessons_rules
from osmosis.analysis.solver import verdict_of
from osmosis.engine.deals import shuffled
from osmosis.engine.games.osmosis import VARIANTS
from osmosis.engine.position import Position

RULES = {rules.id: rules for rules in VARIANTS}

_COVER = (thumb.covers_most,)
_RANKS = (thumb.may_cover_its_rank, *_COVER)
_LEAVING = (thumb.hides_no_higher_card, thumb.is_late)
_EARLY = (thumb.hides_no_higher_card, thumb.leaves_an_early_card, thumb.is_late)

STRATEGIES: dict[str, dict[str, RulesOfThumb]] = {
    "osmosis": {
        "the row above": RulesOfThumb((), (thumb.starts_no_suit,)),
        "+ picking a suit": RulesOfThumb(_COVER, (thumb.starts_no_suit,)),
        "+ what lies face down": lessons_rules(RULES["osmosis"]),
    },
    "peek": {"+ reading the reserves": lessons_rules(RULES["peek"])},
    "osmosis-3": {
        "how the stock regroups": RulesOfThumb(_RANKS, (thumb.is_late,)),
        "+ leaving a card": RulesOfThumb(_RANKS, _LEAVING),
        "+ planning a pass": RulesOfThumb(_RANKS, (thumb.leads_on, *_EARLY)),
        "+ waiting": RulesOfThumb(_RANKS, (thumb.leads_on, thumb.waits_for(_RANKS), *_EARLY)),
        "+ the first three": lessons_rules(RULES["osmosis-3"]),
    },
}


@cache
def _winnable(rules_id: str, deals: int) -> list[Position]:
    rules = RULES[rules_id]
    dealt = (rules.deal(shuffled(deal)) for deal in range(1, deals + 1))
    return [start for start in dealt if verdict_of(rules, start) is Verdict.WINNABLE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5_000, help="from deal 1")
    deals = parser.parse_args().deals
    for rules_id, strategies in STRATEGIES.items():
        for name, strategy in strategies.items():
            won = sum(strategy.wins(RULES[rules_id], start) for start in _winnable(rules_id, deals))
            tally = Tally(deals, won)
            low, high = tally.interval
            print(f"{rules_id}, {name}: {tally.share:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
