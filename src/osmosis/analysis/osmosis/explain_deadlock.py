"""Saying why reserves can never be cleared, whatever the stock does."""

from osmosis.analysis.osmosis.kernel.deadlocks import deadlocks
from osmosis.analysis.osmosis.numbering import numbering_of, reserves_of
from osmosis.analysis.words import sentences, the
from osmosis.engine.cards import SUIT_NAMES, Cards, listed, rank_of, suit_of
from osmosis.engine.position import Position


def deadlocks_in(position: Position, ignoring: Cards = ()) -> list[Cards]:
    """Rings of cards that block each other, if some do in every order that the suits can start in.

    In each, the first card waits for the second, which lies under the third, and so on round.
    """
    numbering = numbering_of(position.foundations)
    reserves = tuple(tuple(c for c in pile if c not in ignoring) for pile in position.reserves)
    found = deadlocks(reserves_of(position._replace(reserves=reserves)), numbering.started)
    return list(map(numbering.decode, found))


def explain_deadlock(position: Position, just_started: str | None = None) -> str | None:
    """Names the first link of the first ring. A review draws all of them."""
    if not (found := deadlocks_in(position)):
        return None
    card, awaited, *rest = found[0]
    waits = f"{the(card)} waits for {the(awaited)}"
    if rank_of(awaited) != rank_of(card):
        waits += f" to start {SUIT_NAMES[suit_of(awaited)]}"
    return sentences(
        f"Starting {just_started} locks the reserves"
        if just_started
        else "The reserves are locked",
        f"Suppose that {_condition(found[0], position)}" if found[1:] else "",
        waits,
        f"But {the(awaited)} lies under {'another stuck card' if rest else 'it'}",
        "Every other order of the suits locks them too" if found[1:] else "",
    )


def _condition(deadlock: Cards, position: Position) -> str:
    """The order of the suits in which a ring holds."""
    started = [suit_of(row[0]) for row in position.foundations if row]
    suits = [suit_of(card) for card in deadlock]
    pairs = dict.fromkeys(zip(suits[1::2], suits[::2], strict=True))
    return listed(
        f"{SUIT_NAMES[upper]} start before {SUIT_NAMES[lower]}"
        for upper, lower in pairs
        if upper != lower and upper not in started
    )
