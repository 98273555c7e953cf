"""Why the answer to a puzzle is better than another card, by a fact that the table shows."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from osmosis.analysis.osmosis.rules_of_thumb import Table, covers_most, leads_on, starts_no_suit
from osmosis.analysis.words import sentences, the
from osmosis.engine.cards import SUIT_NAMES, Card, Cards, rank_of, suit_of

Kind: TypeAlias = Literal["locks", "locks-stock", "may-lock", "covers", "dead-end", "hides"]

_WAITS = "If {theirs} go first, {0} must wait for {1}. "
_TEXTS: dict[Kind, str] = {
    "locks": _WAITS + "That card lies under it",
    "locks-stock": _WAITS + "That card lies under it, in the stock's first three",
    "may-lock": _WAITS + "That card is face down, and may lie under it",
    "covers": "The {ours} on top of the reserves cover {covered} cards. "
    "The {theirs} cover {covered_by_theirs}",
    "dead-end": "After {rival}, at most two more cards can go home",
    "hides": "If {rival} goes first, you cannot reach {0}. After {answer}, you can play it",
}
_CLEARLY_MORE = 3  # cards covered


class Explanation(NamedTuple):
    kind: Kind
    text: str
    cards: Cards  # those that it names, beside the answer and its rival


def explain(table: Table, answer: Card, rival: Card) -> Explanation | None:
    """Both cards must be options at the start of a pass, with the whole stock seen."""
    facts = _of_the_stock if starts_no_suit(table, answer) else _of_suits
    for kind, cards in facts(table, answer, rival):
        text = _TEXTS[kind].format(
            *map(the, cards),
            answer=the(answer),
            rival=the(rival),
            ours=SUIT_NAMES[suit_of(answer)],
            theirs=SUIT_NAMES[suit_of(rival)],
            covered=covers_most(table, answer)[0],
            covered_by_theirs=covers_most(table, rival)[0] or "none",
        )
        return Explanation(kind, sentences(*text.split(". ")), cards)
    return None


def _of_suits(table: Table, answer: Card, rival: Card) -> Iterator[tuple[Kind, Cards]]:
    def waiting(pile: Cards, starter: Card) -> list[Cards]:
        """Each card of a pile that would wait for the starter's suit, and the card it needs."""
        above = {*table.started, suit_of(starter)}
        return [(c, rank_of(c) + suit_of(starter)) for c in pile if suit_of(c) not in above]

    def locks(pile: Cards) -> list[Cards]:
        return [pair for pair in waiting(pile, rival) if pair[1] in pile[: pile.index(pair[0])]]

    def risks(starter: Card) -> list[Cards]:
        tops = tuple(pile[-1] for pile in table.position.reserves if pile[1:])
        return [pair for pair in waiting(tops, starter) if pair[1] in table.face_down]

    if table.rules.draw > 1:
        # No regrouping moves the first three, so they are one more pile.
        yield from (("locks-stock", pair) for pair in locks(table.stock[: table.rules.draw]))
    if table.rules.peek:
        yield from (("locks", pair) for pile in table.position.reserves for pair in locks(pile))
        return
    if len(risks(rival)) > len(risks(answer)):
        yield "may-lock", risks(rival)[0]
    if covers_most(table, answer)[0] >= covers_most(table, rival)[0] + _CLEARLY_MORE:
        yield "covers", ()


def _of_the_stock(table: Table, answer: Card, rival: Card) -> Iterator[tuple[Kind, Cards]]:
    ours, theirs = table.after(answer), table.after(rival)
    if not leads_on(table, rival) and not _turns_up_a_card(theirs):
        yield "dead-end", ()
    # At the start of a pass, either card can follow the other. Only the regrouping differs.
    anyway = {rival, *theirs.options, *theirs.after(answer).options}
    yield from (("hides", (card,)) for card in ours.options if card not in anyway)


def _turns_up_a_card(table: Table) -> bool:
    """Whether some way of playing on, in a game that is soon stuck, shows a face-down card."""
    return any(
        table.after(card).face_down != table.face_down or _turns_up_a_card(table.after(card))
        for card in table.options
    )
