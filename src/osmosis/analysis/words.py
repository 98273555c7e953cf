"""Sentences that the advice of every game shares.

Advice is written in short, whole sentences of one idea each, and a text names at most three cards.
A place is named by the card that lies there, because the table does not number its piles.
"""

from collections.abc import Iterable
from dataclasses import replace

from osmosis.analysis.analyst import Hint, Remark
from osmosis.engine.cards import PACK, SUIT_NAMES, Card, card_name
from osmosis.engine.moves import DRAW, REDEAL, Move

WON = "The game is won. Every card is home."
FREE_LOOK = "Look through the stock first. Drawing costs nothing."
AS_A_HINT_WOULD = Remark("On the cards you had seen, a hint would have chosen as you did.")

_NAMES: dict[object, str] = {card: card_name(card) for card in PACK} | dict(SUIT_NAMES.items())


def say(message: str, **values: object) -> str:
    """Fills in a message. A card, such as "7H", or a suit, such as "H", is given its name."""
    return message.format_map({key: _NAMES.get(value, value) for key, value in values.items()})


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, parts))


def text_of(remarks: Iterable[Remark]) -> str:
    return sentences(*(remark.text for remark in remarks))


def introduced(opening: str, remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
    """The remarks, with a sentence before the first."""
    return (replace(remarks[0], text=sentences(opening, remarks[0].text)), *remarks[1:])


def quoting(hint: Hint) -> Remark:
    """What could be seen before a mistake, in the words of the hint at that moment."""
    text = say("A hint would have said, “{hint}”", hint=hint.reason)
    return Remark(text, hint.cards, hint.move)


def getting(card: Card, first_move: Move) -> str:
    """How to get to a card and play it."""
    if first_move not in (DRAW, REDEAL):
        return say("Play the {card}.", card=card)
    return sentences(turning_over(first_move), say("Draw until you reach the {card}.", card=card))


def turning_over(first_move: Move) -> str:
    return "Turn the waste over." if first_move == REDEAL else ""


def one_turn(move: Move) -> str:
    """Under a limit on passes a hint asks for one draw at a time, so that no card is skipped."""
    return "Draw from the stock." if move == DRAW else "Turn the waste over, to start another pass."
