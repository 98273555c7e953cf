"""Why a position is lost: reserves that block each other, a stock card that is out of reach, or
cards that cannot all be reached."""

from collections import Counter
from dataclasses import replace

from osmosis.analysis.analyst import Cause, Pass, Remark
from osmosis.analysis.osmosis.explain_deadlock import (
    deadlock_remarks,
    deadlocks_in,
    explain_deadlock,
)
from osmosis.analysis.osmosis.kernel.reach import never_home
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.analysis.osmosis.onward import next_positions
from osmosis.analysis.passes import regrouping
from osmosis.analysis.words import say
from osmosis.engine.cards import Card, Cards, card_name, rank_of, suit_of
from osmosis.engine.games.osmosis import Osmosis, fits, suit_picked
from osmosis.engine.language import sentences, tr, trc, trn
from osmosis.engine.moves import Move
from osmosis.engine.position import Position

_MOST_POSITIONS = 20_000  # nearly every survey needs far fewer
_MOST_SURVEYS = 2_000  # of later positions, when no one card is out of reach yet
_LATER_POSITIONS = 200  # for each of those


def cause(rules: Osmosis, before: Position, move: Move | None, budget: int) -> Cause:
    """The position must be lost after the move or, with none, as it stands."""
    after, piles = rules.after(before, move) if move else before, rules.dealt_piles(before)
    started = suit_of(move) if move and suit_picked(before, move) else None
    if text := explain_deadlock(after, started):
        remarks = tuple(replace(each, piles=piles) for each in deadlock_remarks(after, started))
        return Cause(text, remarks, deadlocks=tuple(deadlocks_in(after)))

    card = _out_of_reach(rules, before, after, min(budget, _MOST_POSITIONS))
    cards = (card,) if card else _not_all_home(rules, after)
    next_pass, taken = after.talon.rewound.stock, move if move in before.talon.waste else None
    name = trc("the stock", "Next pass") if move else trc("the stock", "As dealt")
    passes: tuple[Pass, ...] = (Pass(name, next_pass, None, card),)
    if rules.draw == 1:
        passes = ()
    elif taken:
        passes = regrouping(before, taken, card)

    is_hidden = bool(card and taken and _is_hidden(rules, card, before, after))
    if not card:
        text = _not_all(cards)
    elif is_hidden:
        # Translators: {taken} is a card too.
        hides = say("Taking the {taken} hides the {card} on the next pass.", taken=taken, card=card)
        text = sentences(hides, tr("That card can then never go home."))
    elif fits(after, card):  # so the card over it never goes either, or this one could follow
        cover = next_pass[next_pass.index(card) + 1]
        text = say(
            "However you play on, the {card} stays under the {cover}.", card=card, cover=cover
        )
    else:
        # Translators: It never shows on the waste at a time when it could be played.
        text = say("However you play on, the {card} never comes up while it fits.", card=card)
    remark = Remark(text, cards, piles=piles, passes=passes)
    return Cause(text, (remark,), out_of_reach=card, is_hidden=is_hidden, cards=cards)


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
        elif onward := next_positions(rules, position):
            waiting += [after for after in onward if after not in met]
            met.update(onward)
        else:  # stuck by the strict rule, which a survey ignores
            endings.append(sum(position.reserves, position.talon.rewound.stock))
        if not waiting:
            return _one_of_each(endings)
    return ()


def _one_of_each(sets: list[Cards]) -> Cards:
    chosen: Cards = ()
    while sets:
        [(card, _)] = Counter(card for cards in sets for card in cards).most_common(1)
        chosen, sets = (*chosen, card), [cards for cards in sets if card not in cards]
    return chosen


def _not_all(cards: Cards) -> str:
    match cards:
        case []:
            return tr("No order of moves brings every card home.")
        case [card]:
            return say("However you play on, the {card} never goes home.", card=card)
        case [card, other]:
            return say(
                "However you play on, the {card} and the {other} never both go home.",
                card=card,
                other=other,
            )
    # Translators: {n} is at least 3. One of these cards can never reach its foundation.
    return trn(
        "However you play on, one of {n} card is left out. They include the {card}.",
        "However you play on, one of {n} cards is left out. They include the {card}.",
        len(cards),
        card=card_name(cards[0]),
    )
