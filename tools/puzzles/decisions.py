"""Early positions in which one card wins, and a fact on the table speaks against every other."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from osmosis import Game, Verdict
from osmosis.analysis.osmosis import rules_of_thumb as thumb
from osmosis.analysis.osmosis.rules_of_thumb import Table
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import Card
from osmosis.engine.deals import shuffled
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position
from osmosis.play.learn.exercise import Exercise
from osmosis.play.learn.puzzles import Theme
from tools.puzzles.facts import speaks_against

BUDGET = 2_000  # positions, within which the solver must decide each card
LAYOUTS = 400
MARGIN = 20  # percentage points of those layouts
_FIRST_LOOK = 30  # layouts, which rule out most positions
_MOST_HOME = 27  # so that more than 24 cards are left
_FEWEST_FACE_DOWN = 5


class Decision(NamedTuple):
    deal: int
    played: str
    answer: Card
    odds: tuple[int, ...]  # the percentages for the answer and its best rival; none in Peek


def mine(theme: Theme, rules: Osmosis, seed: int, cards: int) -> Iterator[Decision]:
    """Choices among at least so many cards, and one at most from a deal."""
    chance = random.Random(f"{theme} {rules.id} {seed}")
    while True:
        deal = chance.randrange(1, 10**6)
        for played, table in _tables(theme, rules, deal):
            if len(table.options) >= cards and (found := _decision(deal, played, table)):
                yield found
                break


def odds_of(table: Table, answer: Card, layouts: int, seed: int) -> tuple[int, int]:
    """The percentage of random layouts of the face-down cards that the answer leaves winnable, and
    the most that another card does. A search that runs out counts against the answer."""
    chance, face_down, piles = random.Random(seed), sorted(table.face_down), table.position.reserves
    kept = dict.fromkeys(table.options, 0)
    for _ in range(layouts):
        cards = iter(chance.sample(face_down, len(face_down)))
        reserves = tuple((*(next(cards) for _ in pile[:-1]), *pile[-1:]) for pile in piles)
        for card, offering in table.options.items():
            after = table.rules.after(offering._replace(reserves=reserves), card)
            verdict = verdict_of(table.rules, after, BUDGET)
            is_doubtful_rival = verdict is Verdict.UNKNOWN and card != answer
            kept[card] += verdict is Verdict.WINNABLE or is_doubtful_rival
    return round(100 * kept.pop(answer) / layouts), round(100 * max(kept.values()) / layouts)


def _tables(theme: Theme, rules: Osmosis, deal: int) -> Iterator[tuple[str, Table]]:
    """The theme's choices, each at the start of a pass, in a game that takes the nearest card that
    leaves a win. It starts a suit only when it must."""
    table, played = Table(rules, rules.deal(shuffled(deal))), ""
    while table.position.cards_home < _MOST_HOME and _is_winnable(rules, table.position):
        cards = sorted(table.options, key=lambda card: not thumb.starts_no_suit(table, card))
        if not (card := next((c for c in cards if _is_winnable(rules, table.played(c))), None)):
            return
        table, played = Table(rules, table.played(card)), played + card
        rewound = Table(rules, table.position.with_talon(table.position.talon.rewound))
        if _is_of(theme, rewound) and (rules.peek or len(table.face_down) >= _FEWEST_FACE_DOWN):
            yield played, rewound


def _is_of(theme: Theme, table: Table) -> bool:
    starts = [not thumb.starts_no_suit(table, card) for card in table.options]
    if theme == "suit":
        return all(starts)
    return not any(starts) and not any(table.rules.plays(table.position))


def _decision(deal: int, played: str, table: Table) -> Decision | None:
    rules = table.rules
    verdicts = {card: verdict_of(rules, table.played(card), BUDGET) for card in table.options}
    losing = [card for card, verdict in verdicts.items() if verdict is Verdict.UNWINNABLE]
    answer = next((card for card in verdicts if verdicts[card] is Verdict.WINNABLE), None)
    if not answer or len(losing) < len(verdicts) - 1:
        return None
    if not all(speaks_against(table, answer, rival) for rival in losing):
        return None
    opening = Exercise("", "", rules.id, deal, played).opening()
    if not Game(rules.id, deal).begin_after(opening).seen.issuperset(table.stock):
        return None
    if rules.peek:
        return Decision(deal, played, answer, ())
    for layouts in (_FIRST_LOOK, LAYOUTS):
        ours, theirs = odds_of(table, answer, layouts, seed=layouts)
        if ours - theirs < MARGIN:
            return None
    return Decision(deal, played, answer, (ours, theirs))


def _is_winnable(rules: Osmosis, position: Position) -> bool:
    return verdict_of(rules, position, BUDGET) is Verdict.WINNABLE
