"""Sentences that the advice of every game shares.

Advice is written in short, whole sentences of one idea each, and a text names at most three cards.
A place is named by the card that lies there, because the table does not number its piles.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from osmosis.analysis.analyst import Hint, Remark
from osmosis.engine.cards import PACK, RANKS, SUITS, Card, card_name, rank_name, suit_name
from osmosis.engine.language import later, sentences, tr
from osmosis.engine.moves import DRAW, REDEAL, Move

WON = later("The game is won. Every card is home.")
FREE_LOOK = later("Look through the stock first. Drawing costs nothing.")
AS_A_HINT_WOULD = later("On the cards you had seen, a hint would have chosen as you did.")

_NAMERS: dict[object, Callable[[str], str]] = {
    **dict.fromkeys(PACK, card_name),
    **dict.fromkeys(RANKS, rank_name),
    **dict.fromkeys(SUITS, suit_name),
}


def say(message: str, /, **values: object) -> str:
    """Like `tr`, but a card ("7H"), a rank ("K") or a suit ("H") is given its name."""
    names = {key: _NAMERS[value](str(value)) for key, value in values.items() if value in _NAMERS}
    return tr(message, **values | names)


def text_of(remarks: Iterable[Remark]) -> str:
    return sentences(*(remark.text for remark in remarks))


def introduced(opening: str, remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
    """The remarks, with a sentence before the first."""
    return (replace(remarks[0], text=sentences(opening, remarks[0].text)), *remarks[1:])


def quoting(hint: Hint) -> Remark:
    """What could be seen before a mistake, in the words of the hint at that moment."""
    # Translators: {hint} is the whole text of a hint, with its full stop.
    text = tr("A hint would have said, “{hint}”", hint=hint.reason)
    return Remark(text, hint.cards, hint.move)


def getting(card: Card, first_move: Move) -> str:
    """How to get to a card and play it."""
    if first_move not in (DRAW, REDEAL):
        return say("Play the {card}.", card=card)
    return sentences(turning_over(first_move), say("Draw until you reach the {card}.", card=card))


def turning_over(first_move: Move) -> str:
    return tr("Turn the waste over.") if first_move == REDEAL else ""


def one_turn(move: Move) -> str:
    """Under a limit on passes a hint asks for one draw at a time, so that no card is skipped."""
    return (
        tr("Draw from the stock.")
        if move == DRAW
        else tr("Turn the waste over, to start another pass.")
    )
