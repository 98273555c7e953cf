"""A deal and a full winning line for each way of playing."""

from copy import copy
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from osmosis import Game, solve


class Line(NamedTuple):
    deal: int
    moves: list[str]


def _line(deal: int, moves: str) -> Line:
    return Line(deal, moves.split())


WINNING_LINES = {
    "osmosis": _line(
        18,
        """
        8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw
        draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw
        draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H
        redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw
        AH draw AS AD draw 5D draw 6D draw TS TD
        """,
    ),
    "osmosis-3": _line(
        23,
        """
        QH draw draw draw 9S 5H 5S draw draw draw 6H 9C 5C JH JS 6S 4H 4S 7H draw draw 2H draw 9D 5D
        8H JC draw draw draw redeal draw QS 7S TH draw draw QC AH draw draw 8S draw draw 6C 6D KH TS
        draw redeal draw draw JD draw KS AS TC draw draw TD redeal draw draw QD draw KC KD 7C 7D 3H
        3S 8C 3C 3D 2S 2C 8D AC AD 2D 4C draw 4D
        """,
    ),
    "osmosis-3-strict": _line(
        18,
        """
        8C draw JC 6C draw draw draw 2H 8H 5C draw draw 7C 7H draw draw draw 3C KC draw draw AC draw
        KH 3H redeal draw 4C draw draw draw draw QC 2S 8S 2D 8D 9C draw 9H TC QH QS QD KS 6H draw
        draw 3S 9S 7S draw 7D redeal draw 5H draw 9D draw draw draw 3D redeal draw 4H 6S JH JS JD 5S
        draw KD TH draw draw TS TD 6D 5D redeal draw AH draw AS redeal draw AD 4S 4D
        """,
    ),
    "canfield": _line(
        79,
        """
        draw draw draw draw draw 3C-3 2D-3 JC draw draw draw TD draw QD-1 TS JS draw QC draw draw
        redeal draw draw draw AC-3 KH-3 draw draw draw 7D-4 draw TH draw JD QD KC 3H-1 2C-1 draw
        6S-4 draw redeal draw 5D-4 4C-4 KD draw draw draw draw draw AH-4 draw draw redeal draw 8D-1
        7C-1 JH draw QS draw QH KH AC AS-3 AH 2C draw draw 6D-1 draw AD draw redeal draw 3D-2 2S-2
        draw draw draw draw KS AS 2S 2D 3D 3C 4D 8C-3 5C-1 3H-2 4C 5C 5D 6D 5H-3 4S-3 4H-2 draw 3S
        redeal draw 6H-1 2H 3H 4H 4S 5H 6H 7S-4 draw 9H-2 6C 7C 8S-2 draw 7H 5S 6S 7D 8C 7S 8D 8S 9D
        8H 9C 9H 9S
        """,
    ),
    "klondike": _line(
        148,
        """
        draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3
        draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1
        7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S
        JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD
        draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH
        """,
    ),
    "klondike-3": _line(
        44,
        """
        9S-2 7C-4 8H-2 8C-7 7D-1 draw 2D-3 draw JS-4 AH TH-4 2H draw draw draw KH-2 QS-2 AD 2D AC
        6D-4 draw draw AS JD-2 draw 8S-6 KD-1 3D QC-1 redeal draw 5S-4 TC-2 9D-2 QH-7 3H 2C 3C KS-3
        JH-1 2S draw JC-7 TD-7 4H draw TS-1 9H-1 4S-6 4D QD-5 KC-4 7S-5 6S-1 6C-7 draw draw 5D 3S 4S
        5S 6S 6D 7D 7S 8S 8D 5H 4C 5C 6C 7C 8C 9D TD 9C TC JD JC QD 6H 7H 8H 9H 9S TS TH JH QC JS QS
        KD QH KH KS KC
        """,
    ),
    "osmosis-limited": _line(
        67,
        """
        QH JH draw 5C draw JC draw 5D 5S draw draw 9H draw draw 4H draw draw draw draw 9C draw draw
        draw 9D draw JD JS draw KH draw draw 3H 3C 3D draw draw draw 9S draw QC draw TH draw draw 6H
        6C draw 3S draw draw draw QD QS draw 7H draw KC KD draw AH draw 4C draw AC draw redeal draw
        draw KS draw 4D 4S 2H draw draw TC TD TS draw draw 7C 7D draw AD draw AS draw 2C 2D 2S 8H 6D
        8C 6S draw 8D 8S draw 7S
        """,
    ),
    "klondike-vegas": _line(
        3,
        """
        draw AC AS AD QH-7 8S-3 7D-3 7C-1 JD-5 draw 6D-1 draw draw draw 6C-3 5D-3 TC-5 draw draw 2S
        draw 3C-4 draw 9H-5 draw draw 7S-2 draw 3S draw draw 2C draw draw 4C-3 3H-3 draw AH draw 2H
        3H 3C 4H 8H-4 KS-2 6H-4 9D-7 draw JC-2 draw 5H draw 8C-5 draw 4S 6H draw 5S 6S 7S 7D-5 8S 9S
        KD-3 QS-3 TD-2 9C-2 JH-3 7H KH-4 3D-5 draw 5C-1 4D-1 2D 3D 4C 4D 5C 5D 6C 6D 7C 7D 8C 8D 8H
        9C 9D 9H TC TS TD JD QD JS TH JC JH QC QS QH KC KS KD KH
        """,
    ),
    "klondike-3-vegas": _line(
        70,
        """
        draw draw JD-2 TS-2 KD-1 9H-2 AH TH-3 AD 5S-4 7S-7 2H 9C-3 QS-1 8D-3 6D-3 draw 3H KS-4 AS
        9S-2 draw 4D-3 8H-2 7C-2 2D 2S QD-4 draw 8C-1 draw draw draw 4H redeal draw draw draw 3D 4D
        5D AC 2C 3C 3S 4C 6H-2 KC-7 QH-7 JH-6 5C 6C draw KH-5 QC-5 4S 5S 5H 6D 6H 7C 7D draw 7H draw
        6S 7S 8C 8D 8H 9C 8S 9S 9H TH TC 9D TS TD JS JD JH QS JC QC QD QH KC KS KD KH
        """,
    ),
}
WINNING_LINES |= {
    rules.replace("osmosis", "peek"): line
    for rules, line in WINNING_LINES.items()
    if rules.startswith("osmosis")
}

# Of osmosis-3, deal 4. Its move 35, the queen of diamonds, loses it.
LOST_GAME = _line(
    4,
    """
    9D 6C draw 4D draw draw draw 8D draw draw draw draw draw 2D draw draw 7D 9C JD draw AD AC KD
    redeal draw draw draw draw draw draw draw TD draw KC QD QC JC
    """,
).moves


@cache
def winning_lines(many: int) -> list[Line]:
    """Of so many deals of Osmosis, since a deal counts only once."""
    solved = ((deal, solve(Game(deal=deal))) for deal in count(1000))
    return list(islice((Line(deal, list(s.moves)) for deal, s in solved if s.moves), many))


def on_the_way(rules: str, played: int | None = None) -> Game:
    """The game of a winning line after some of its moves: all by default, or all but -n."""
    deal, moves = WINNING_LINES[rules]
    game = Game(rules, deal)
    for move in moves[:played]:
        game.play(move)
    return game


def to_card(game: Game, card: str) -> list[str]:
    """The moves that play a card: through the cards on top of it, or the draws that bring it up."""
    game, moves = copy(game), []
    while card not in moves:
        piles = [pile for pile in game.position.reserves if card in pile]
        in_stock = card if card in game.legal_moves() else str(game.position.talon.move)
        move = piles[0][-1] if piles else in_stock
        game.play(move)
        moves.append(move)
    return moves
