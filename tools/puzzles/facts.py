"""Whether the table shows a difference between two cards, which makes their choice a fair puzzle.

A change here changes which puzzles the seeds mine.
"""

from osmosis.analysis.osmosis.rules_of_thumb import Table, covers_most, leads_on, starts_no_suit
from osmosis.engine.cards import Card, Cards, rank_of, suit_of

_CLEARLY_MORE = 3  # cards covered


def speaks_against(table: Table, answer: Card, rival: Card) -> bool:
    """Both cards must be options at the start of a pass, with the whole stock seen."""
    return (_of_the_stock if starts_no_suit(table, answer) else _of_suits)(table, answer, rival)


def _of_suits(table: Table, answer: Card, rival: Card) -> bool:
    def waiting(pile: Cards, starter: Card) -> list[Cards]:
        """Each card of a pile that would wait for the starter's suit, and the card it needs."""
        above = {*table.started, suit_of(starter)}
        return [(c, rank_of(c) + suit_of(starter)) for c in pile if suit_of(c) not in above]

    def locks(pile: Cards) -> bool:
        return any(awaited in pile[: pile.index(card)] for card, awaited in waiting(pile, rival))

    def risks(starter: Card) -> int:
        tops = tuple(pile[-1] for pile in table.position.reserves if pile[1:])
        return sum(awaited in table.face_down for _, awaited in waiting(tops, starter))

    # No regrouping moves the first three, so they are one more pile.
    if table.rules.draw > 1 and locks(table.stock[: table.rules.draw]):
        return True
    if table.rules.peek:
        return any(map(locks, table.position.reserves))
    covers_more = covers_most(table, answer)[0] >= covers_most(table, rival)[0] + _CLEARLY_MORE
    return risks(rival) > risks(answer) or covers_more


def _of_the_stock(table: Table, answer: Card, rival: Card) -> bool:
    """The rival is soon stuck, or only the answer brings up some card at once."""
    ours, theirs = table.after(answer), table.after(rival)
    if not leads_on(table, rival) and not _turns_up_a_card(theirs):
        return True
    # At the start of a pass, either card can follow the other. Only the regrouping differs.
    return not {rival, *theirs.options, *theirs.after(answer).options}.issuperset(ours.options)


def _turns_up_a_card(table: Table) -> bool:
    """Whether some way of playing on, in a game that is soon stuck, shows a face-down card."""
    return any(
        table.after(card).face_down != table.face_down or _turns_up_a_card(table.after(card))
        for card in table.options
    )
