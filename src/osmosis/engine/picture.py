"""The table as an SVG picture, for notebooks, with only what the player can see."""

from collections.abc import Iterator

from osmosis.engine.cards import RED, SUIT_SIGNS, Card, rank_of, suit_of
from osmosis.engine.view import Pile, View

_WIDE, _TALL = 50, 70  # a card
_ACROSS, _DOWN, _EDGE = 60, 80, 14  # from one pile to the next, and the felt around them
_FAN, _TUCK = 22, 8  # how much shows of a covered card: face up, and face down

_Spot = tuple[int, int, Card | None]


def picture(view: View, title: str) -> str:
    places = {pile.id: _place(pile, view) for pile in view.piles}
    spots = [spot for pile in view.piles for spot in _spread(pile, *places[pile.id])]
    corners = [(x, y) for x, y, *_ in (*places.values(), *spots)]
    width = max(x for x, _ in corners) + _WIDE + 2 * _EDGE
    height = max(y for _, y in corners) + _TALL + 2 * _EDGE
    slots = (_outline(x, y, 'fill="#0003"') for x, y, _ in places.values())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">'
        f'<title>{title}</title><rect width="100%" height="100%" rx="12" fill="#1d6a4a"/>'
        f'<g transform="translate({_EDGE} {_EDGE})">{"".join(slots)}'
        f"{''.join(_card(*spot) for spot in spots)}</g></svg>"
    )


def _place(pile: Pile, view: View) -> tuple[int, int, bool]:
    """Where a pile starts, and whether all of its cards are spread out."""
    kinds = {each.kind for each in view.piles}
    index = int(pile.id.partition("-")[2] or 1) - 1
    if "column" in kinds:
        first = 3 if "reserve" in kinds else 0
        x, y = {
            "stock": (0, 0),
            "waste": (1, 0),
            "foundation": (3 + index, 0),
            "reserve": (0, 1),
            "column": (first + index, 1),
        }[pile.kind]
        return x * _ACROSS, y * _DOWN, pile.kind == "column"
    x, y = {"stock": (0, 4), "waste": (1, 4), "reserve": (0, index)}.get(pile.kind, (3, index))
    return x * _ACROSS - _TUCK * (x == 3), y * _DOWN, pile.kind in ("reserve", "foundation")


def _spread(pile: Pile, x: int, y: int, is_spread: bool) -> Iterator[_Spot]:
    for card in pile.cards if is_spread else pile.cards[-max(pile.fan, 1) :]:
        yield x, y, card
        if pile.kind == "column":
            y += _FAN if card else _TUCK
        else:
            x += _FAN if card else _TUCK


def _card(x: int, y: int, card: Card | None) -> str:
    if not card:
        return _outline(x, y, 'fill="#2b4c8c" stroke="#fff"')
    rank, sign = rank_of(card).replace("T", "10"), SUIT_SIGNS[suit_of(card)] + "\ufe0e"
    return (
        _outline(x, y, 'fill="#fffdf7" stroke="#888"')
        + f'<g fill="{"#c22" if suit_of(card) in RED else "#111"}" font-size="15">'
        f'<text x="{x + 11}" y="{y + 17}" font-weight="bold">{rank}</text>'
        f'<text x="{x + 11}" y="{y + 34}">{sign}</text>'
        f'<text x="{x + 38}" y="{y + 17}">{sign}</text></g>'
    )


def _outline(x: int, y: int, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_WIDE}" height="{_TALL}" rx="5" {paint}/>'
