"""Saying why reserves can never be cleared, whatever the stock does."""

from collections.abc import Iterator
from itertools import chain

from osmosis.analysis.analyst import Remark
from osmosis.analysis.osmosis.kernel.deadlocks import deadlocks
from osmosis.analysis.osmosis.numbering import numbering_of, reserves_of
from osmosis.analysis.words import say, text_of
from osmosis.engine.cards import Card, Cards, rank_of, suit_of
from osmosis.engine.language import later, sentences, tr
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
    """Follows the first ring round. `deadlock_remarks` follows all of them."""
    if not (rings := deadlocks_in(position)):
        return None
    return sentences(
        _headline(just_started),
        text_of(_going_round(rings[0], position, is_alone=len(rings) == 1)),
        tr("Every other order of the suits locks them too.") if rings[1:] else "",
    )


def deadlock_remarks(position: Position, just_started: str | None) -> Iterator[Remark]:
    """That the reserves are locked, and then each link of each ring."""
    rings = deadlocks_in(position)
    yield Remark(_headline(just_started), tuple(dict.fromkeys(chain(*rings))))
    for ring in rings:
        yield from _going_round(ring, position, is_alone=len(rings) == 1)


def _headline(just_started: str | None) -> str:
    if just_started:
        return say("Starting {suit} locks the reserves.", suit=just_started)
    # Translators: Their cards block each other, so they can never be cleared.
    return tr("The reserves are locked.")


def _going_round(ring: Cards, position: Position, *, is_alone: bool) -> Iterator[Remark]:
    """A ring that is not alone holds only in some orders of the suits."""
    links = tuple(zip(ring[::2], ring[1::2], strict=True))
    for count, (card, awaited) in enumerate(links, 1):
        cover = ring[2 * count % len(ring)]
        # Translators: {awaited} and {cover} are cards too.
        waits = later("The {card} waits for the {awaited}.")
        if rank_of(awaited) != rank_of(card):
            # Translators: The card {awaited} must first begin the row of {suit}.
            waits = later("The {card} waits for the {awaited} to start {suit}.")
        under = later("The {awaited} lies under the {cover}.")
        if len(links) == 1:
            # Translators: "It" is the card that waits, of either gender.
            under = later("But the {awaited} lies under it.")
        elif count == len(links):
            under = later("But the {awaited} lies under the {cover}, so none of them can move.")
        values = {"card": card, "awaited": awaited, "cover": cover, "suit": suit_of(awaited)}
        conditions = _conditions(links, position) if count == 1 and not is_alone else ()
        text = sentences(*conditions, say(waits, **values), say(under, **values))
        yield Remark(text, tuple(dict.fromkeys((card, awaited, cover))), waits=links[:count])


def _conditions(links: tuple[tuple[Card, Card], ...], position: Position) -> Iterator[str]:
    """The order of the suits in which a ring holds."""
    started = [suit_of(row[0]) for row in position.foundations if row]
    for lower, upper in dict.fromkeys((suit_of(card), suit_of(other)) for card, other in links):
        if upper != lower and upper not in started:
            # Translators: {upper} and {lower} are suits.
            yield say("Suppose that {upper} start before {lower}.", upper=upper, lower=lower)
