"""Why a position is lost: reserves that block each other, a stock card that is out of reach, or
cards that cannot all be reached."""

from collections import Counter

from osmosis.analysis.analyst import Cause, Pass
from osmosis.analysis.osmosis.explain_deadlock import deadlocks_in, explain_deadlock
from osmosis.analysis.osmosis.kernel.reach import never_home
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.analysis.words import sentences, the
from osmosis.engine.cards import Card, Cards, rank_of, suit_of
from osmosis.engine.games.osmosis import Osmosis, fits, suit_picked
from osmosis.engine.moves import Move
from osmosis.engine.position import Position

_MOST_POSITIONS = 20_000  # nearly every survey needs far fewer
_MOST_SURVEYS = 200  # of later positions, when no one card is out of reach yet
_LATER_POSITIONS = 200  # for each of those


def cause(rules: Osmosis, before: Position, move: Move | None, budget: int) -> Cause:
    """The position must be lost after the move or, with none, as it stands."""
    after, piles = rules.after(before, move) if move else before, rules.dealt_piles(before)
    if text := explain_deadlock(after, suit_picked(before, move)):
        return Cause(text, piles, deadlocks=tuple(deadlocks_in(after)))

    next_pass, is_taken = after.talon.rewound.stock, move in before.talon.waste
    passes: tuple[Pass, ...] = (Pass("Next pass" if move else "As dealt", next_pass),)
    if rules.passes:
        passes = ()  # They show how the stock is grouped, and these rules draw one.
    elif is_taken:
        passes = (Pass("Not taken", before.talon.rewound.stock), Pass("If taken", next_pass))
    since = "After that move" if move else "However it is played"

    card = _out_of_reach(rules, before, after, min(budget, _MOST_POSITIONS))
    if not card:
        cards = _not_all_home(rules, after)
        return Cause(f"{since}, {_not_all(cards)}.", piles, passes=passes, cards=cards)
    if move and is_taken and _is_hidden(rules, card, before, after):
        hides = f"Taking {the(move)} hides {the(card)} on the next pass"
        text = sentences(hides, "That card can then never go home")
    elif fits(after, card):  # so the card over it never goes either, or this one could follow
        cover = next_pass[next_pass.index(card) + 1]
        text = f"{since}, {the(card)} stays under {the(cover)} for good."
    else:
        text = f"{since}, {the(card)} never comes up at a time when it fits."
    return Cause(text, piles, out_of_reach=card, passes=passes, cards=(card,))


def _never_home(rules: Osmosis, position: Position, budget: int) -> Cards:
    return numbering_of(position.foundations).decode(never_home(layout_of(rules, position), budget))


def _out_of_reach(rules: Osmosis, before: Position, after: Position, budget: int) -> Card | None:
    """A stock card that no play brings home: if possible, one that waits for no other such card."""
    never = _never_home(rules, after, budget)
    started = [suit_of(row[0]) for row in after.foundations if row]
    base = rank_of(after.foundations[0][0])

    def waits(card: Card) -> bool:
        suit = suit_of(card)
        above = started[: started.index(suit)] if suit in started else started
        awaited = {base + suit, *(rank_of(card) + other for other in above)} - {card}
        return not awaited.isdisjoint(never)

    stranded = [card for card in after.talon.rewound.stock if card in never]
    return min(
        stranded, key=lambda c: (waits(c), not _is_hidden(rules, c, before, after)), default=None
    )


def _is_hidden(rules: Osmosis, card: Card, before: Position, after: Position) -> bool:
    was_up, is_up = (card in at.talon.rewound.within_reach(rules.draw) for at in (before, after))
    return was_up and not is_up


def _not_all_home(rules: Osmosis, start: Position) -> Cards:
    """A few cards of which every way of playing leaves one out. Empty if that takes too long.

    Each way is followed until some cards can never go home. The answer has one of each such set.
    """
    waiting, met, endings = [start], {start}, []
    for _ in range(_MOST_SURVEYS):
        position = waiting.pop()
        if never := _never_home(rules, position, _LATER_POSITIONS):
            endings.append(never)
        elif onward := _next_positions(rules, position):
            waiting += [after for after in onward if after not in met]
            met.update(onward)
        else:  # stuck by the strict rule, which a survey ignores
            endings.append(sum(position.reserves, position.talon.rewound.stock))
        if not waiting:
            return _one_of_each(endings)
    return ()


def _next_positions(rules: Osmosis, position: Position) -> list[Position]:
    """After each card that can be played next, or after a safe one alone, which spoils nothing."""
    plays = [(at, play) for at in rules.drawing_on(position) for play in rules.plays(at)]
    safe = [(at, play) for at, play in plays if rules.is_safe(at, play)]
    return [
        rules.after(at, play.move)
        for at, play in safe[:1] or plays
        if play.source == "waste" or at == position
    ]


def _one_of_each(sets: list[Cards]) -> Cards:
    chosen: Cards = ()
    while sets:
        [(card, _)] = Counter(card for cards in sets for card in cards).most_common(1)
        chosen, sets = (*chosen, card), [cards for cards in sets if card not in cards]
    return chosen


def _not_all(cards: Cards) -> str:
    match cards:
        case []:
            return "no order of play gets every card out of the stock and the reserves"
        case [card]:
            return f"{the(card)} can never go home"
        case [one, other]:
            return f"{the(one)} and {the(other)} can never both go home"
    return f"one of {len(cards)} cards is always left out. They include {the(cards[0])}"
