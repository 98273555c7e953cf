"""Phrases that the advice of every game shares.

Advice is written in short sentences of one idea each, and a text names at most three cards. A place
is named by the card that lies there, because the table does not number its piles.
"""

from osmosis.engine.cards import Card, card_name
from osmosis.engine.moves import DRAW, REDEAL, Move

WON = "The game is won. Every card is home."
FREE_LOOK = "Look through the stock first. Drawing costs nothing."


def the(card: Card) -> str:
    return f"the {card_name(card)}"


def sentences(*parts: str) -> str:
    """The parts that are not empty, each with a capital and a full stop."""
    return " ".join(f"{part[0].upper()}{part[1:].removesuffix('.')}." for part in parts if part)


def getting(card: Card, first_move: Move) -> str:
    """How to get to a card and play it."""
    drawing = f"Draw until you reach {the(card)}"
    ways = {DRAW: drawing, REDEAL: f"Turn the waste over. {drawing}"}
    return ways.get(first_move, f"Play {the(card)}")


def one_turn(move: Move) -> str:
    """Under a limit on passes a hint asks for one draw at a time, so that no card is skipped."""
    return "Draw from the stock" if move == DRAW else "Turn the waste over, to start another pass"


def turning(move: Move) -> str:
    return "drawing" if move == DRAW else "turning the waste over"
