"""What each suit is worth as the next row, and what on the table warns against one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from osmosis.analysis.analyst import Remark, SuitOdds
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.coach import BECAUSE
from osmosis.analysis.osmosis.explain_deadlock import deadlocks_in
from osmosis.analysis.osmosis.facts import FactKind, suit_facts
from osmosis.analysis.osmosis.kernel.cardsets import RANKS
from osmosis.analysis.osmosis.kernel.layout import ORDERS
from osmosis.analysis.osmosis.kernel.worlds import winning_orders
from osmosis.analysis.osmosis.knowledge import Knowledge
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.analysis.words import say
from osmosis.engine.cards import SUITS, Card, Cards, rank_of, suit_of
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.language import later, sentences, tr
from osmosis.engine.position import Position, replaced

_POSITIONS = 2_000  # for each order of the suits in each world; nearly all need far fewer

_ODDS = {
    # Translators: Each {ways} is a number from 0 to 100, so word it to need no plural.
    2: later(
        "Of 100 ways for the unseen cards to lie, {suit_1} win in {ways_1} and {suit_2} in"
        " {ways_2}."
    ),
    # Translators: Each {ways} is a number from 0 to 100, so word it to need no plural.
    3: later(
        "Of 100 ways for the unseen cards to lie, {suit_1} win in {ways_1}, {suit_2} in {ways_2}"
        " and {suit_3} in {ways_3}."
    ),
}
# Translators: If this suit takes the next row. {awaited} is a card too.
_MUST_WAIT = later("With {suit} next, the {card} must wait for the {awaited}.")


def suits_that_win(rules: Osmosis, position: Position, budget: int) -> set[str]:
    """Those that take the next row in some win."""
    return set(_wins(rules, Knowledge(position, ()), [b""], budget))


def suit_odds(
    rules: Osmosis, known: Knowledge, winners: Iterable[str], effort: Effort
) -> tuple[SuitOdds, ...]:
    """Of each suit with no row, the best first. The worlds are seeded, so these never change."""
    chance, unseen = Random(0), range(len(known.unseen))
    count = 2 * (effort.worlds_in_draw_one if rules.draw == 1 else effort.worlds_in_draw_three)
    worlds = [bytes(sorted(unseen, key=lambda _: chance.random())) for _ in range(count)]
    worlds = worlds if _is_in_doubt(rules, known) else worlds[:1]
    wins = _wins(rules, known, worlds, max(_POSITIONS, effort.positions // len(worlds) // 2))
    suits = sorted(_unstarted(known.position), key=lambda suit: -wins[suit])
    return tuple(SuitOdds(s, s in winners, round(100 * wins[s] / len(worlds))) for s in suits)


def odds_remarks(
    rules: Osmosis, known: Knowledge, suits: tuple[SuitOdds, ...]
) -> tuple[Remark, ...]:
    """None where the unseen cards can lie in only one way."""
    if not (suits and _is_in_doubt(rules, known)):
        return ()
    values: dict[str, object] = {}
    for number, odds in enumerate(suits, 1):
        values |= {f"suit_{number}": odds.suit, f"ways_{number}": odds.ways}
    return (Remark(say(_ODDS[len(suits)], **values), suits=suits),)


def warning_sign(
    rules: Osmosis, known: Knowledge, picked: str, suits: tuple[SuitOdds, ...]
) -> Remark | None:
    """What could be seen against the suit picked, if another had better odds."""
    ways = next(odds.ways for odds in suits if odds.suit == picked)
    better = sorted((odds for odds in suits if odds.ways > ways), key=lambda odds: not odds.wins)
    return next(signs_against(rules, known, picked, better[0].suit), None) if better else None


def signs_against(rules: Osmosis, known: Knowledge, suit: str, better: str) -> Iterator[Remark]:
    """The plainest first. They use no card that has not been seen, but may name one."""
    position, unseen = known
    if rings := deadlocks_in(_starting(position, suit), ignoring=unseen):
        text = say("With {suit} next, cards that you can see lock the reserves.", suit=suit)
        yield Remark(text, tuple(dict.fromkeys(card for ring in rings for card in ring)))

    def waiting(cards: Cards, first: str) -> list[tuple[Card, Card]]:
        lower = set(_unstarted(position)) - {first}
        return [(card, rank_of(card) + first) for card in cards if suit_of(card) in lower]

    def must_wait(card: Card, awaited: Card, where: str) -> Remark:
        text = sentences(say(_MUST_WAIT, suit=suit, card=card, awaited=awaited), where)
        return Remark(text, (card,) if awaited in unseen else (card, awaited))

    # No regrouping moves the first three, so they are one more pile.
    three = position.talon.rewound.stock[:3] if rules.draw > 1 else ()
    three = tuple(card for card in three if card not in unseen)
    for card, awaited in waiting(three, suit):
        if awaited in three[: three.index(card)]:
            yield must_wait(
                card,
                awaited,
                # Translators: "That card" is the awaited one, and "it" is the one that waits.
                tr("That card lies under it, in the stock's first three."),
            )

    # Once the stock has been seen, a card that has not been is face down in a reserve.
    tops = tuple(pile[-1] for pile in position.reserves if pile[1:] and pile[0] in unseen)
    risks, theirs = ([p for p in waiting(tops, s) if p[1] in unseen] for s in (suit, better))
    may_lock = [
        # Translators: "That card" is the awaited one, and "it" is the one that waits.
        must_wait(*pair, tr("That card is face down, and may lie under it."))
        for pair in (() if known.has_unseen_stock else risks)
    ]
    if len(risks) > len(theirs):
        yield from may_lock
    for kind, cards in suit_facts(known, better, suit):
        if kind is not FactKind.WOULD_WAIT:
            yield Remark(say(BECAUSE[kind], suit=better, other=suit), cards)
    yield from may_lock


def _is_in_doubt(rules: Osmosis, known: Knowledge) -> bool:
    """In Peek only stock cards can be unseen, and in plain draw one their order does not matter."""
    return len(known.unseen) > 1 and not (rules.peek and rules.choices_can_wait)


def _unstarted(position: Position) -> list[str]:
    started = [suit_of(row[0]) for row in position.foundations if row]
    return [suit for suit in SUITS if suit not in started]


def _starting(position: Position, suit: str) -> Position:
    """With a suit in the next row, wherever its base card lies. Only for finding deadlocks."""
    rows = position.foundations
    base = rank_of(rows[0][0]) + suit
    reserves = tuple(tuple(card for card in pile if card != base) for pile in position.reserves)
    return position._replace(foundations=replaced(rows, rows.index(()), (base,)), reserves=reserves)


def _wins(rules: Osmosis, known: Knowledge, worlds: list[bytes], budget: int) -> Counter[str]:
    """In how many worlds each suit takes the next row in some win."""
    numbering, layout = numbering_of(known.position.foundations), layout_of(rules, known.position)
    # `winning_orders` gives the last order the lowest bit.
    next_bases = (order.index(numbering.started * RANKS) for order in ORDERS[numbering.started])
    next_suits = [suit_of(card) for card in reversed(numbering.decode(next_bases))]
    wins, unseen = Counter[str](), numbering.encode(known.unseen)
    for world in worlds:
        orders = winning_orders(layout, unseen, world, budget)
        wins.update({suit for bit, suit in enumerate(next_suits) if orders >> bit & 1})
    return wins
