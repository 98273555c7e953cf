"""Whether play could bring a position about. Each refusal names a card or a pile, and the cause."""

from itertools import pairwise

from osmosis.engine.cards import PACK, card_name, rank_name, rank_of, suit_name, suit_of
from osmosis.engine.errors import BadInput
from osmosis.engine.games.building import shifted
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.language import tr, trn
from osmosis.engine.position import Piles, Position
from osmosis.engine.rules import Rules
from osmosis.engine.view import pile_id, pile_name


class Impossible(BadInput):
    """A position that was understood, and that cannot arise."""

    def __init__(self, message: str, pile: str | None = None) -> None:
        super().__init__(message)
        self.pile = pile  # the id of the pile at fault, if there is one


def check_position(rules: Rules, position: Position) -> None:
    """The position must hold each card once."""
    dealt = rules.deal(PACK)
    if dealt.foundations[0] and not position.foundations[0]:
        raise Impossible(
            tr("The first foundation is empty, but the deal puts a card there"), "foundation-1"
        )
    _check_suits(position.foundations)
    if isinstance(rules, ColumnRules):
        _check_foundations(position.foundations, rules.base(position))
        _check_columns(rules, position)
    else:
        _check_rows(position.foundations)
    _check_sizes(rules, position, dealt)


def _check_sizes(rules: Rules, position: Position, dealt: Position) -> None:
    """No hidden pile ever gains a card."""
    for index, (now, most) in enumerate(zip(position.reserves, dealt.reserves, strict=True)):
        if len(now) > len(most):
            raise Impossible(
                trn(
                    "Reserve {number} holds {n} card, but {game} deals it only {most}",
                    "Reserve {number} holds {n} cards, but {game} deals it only {most}",
                    len(now),
                    number=index + 1,
                    game=rules.game,
                    most=len(most),
                ),
                pile_id("reserve", index),
            )
    for index, (now, most) in enumerate(zip(position.face_down, dealt.face_down, strict=True)):
        if len(now) > len(most):
            raise Impossible(
                tr(
                    "Too many cards lie face down in column {number}: {game} deals {most} there,"
                    " and this table has {count}",
                    number=index + 1,
                    game=rules.game,
                    most=len(most),
                    count=len(now),
                ),
                pile_id("column", index),
            )
    talon, limit = position.talon, len(dealt.talon.stock)
    if (count := len(talon.stock + talon.waste)) > limit:
        raise Impossible(
            trn(
                "The stock and the waste would hold {n} card, but {game} deals only {most} to"
                " the stock. Some cards are missing from the other piles",
                "The stock and the waste would hold {n} cards, but {game} deals only {most}"
                " to the stock. Some cards are missing from the other piles",
                count,
                game=rules.game,
                most=limit,
            ),
            "stock",
        )
    if talon.hand > rules.draw:
        raise Impossible(
            trn(
                "The waste has {n} card from its last draw, but a draw turns {draw}",
                "The waste has {n} cards from its last draw, but a draw turns {draw}",
                talon.hand,
                draw=rules.draw,
            ),
            "waste",
        )
    if rules.passes and not 0 <= (talon.redeals or 0) < rules.passes:
        fewest = int(bool(talon.stock))
        raise Impossible(
            tr(
                "The passes left must be from {fewest} to {most}. A pass counts until its"
                " stock is empty",
                fewest=fewest,
                most=rules.passes - 1 + fewest,
            ),
            "stock",
        )


def _check_suits(foundations: Piles) -> None:
    started: set[str] = set()
    for index, cards in enumerate(foundations):
        for card in cards:
            suit, pile = suit_of(cards[0]), pile_id("foundation", index)
            if suit_of(card) != suit:
                raise Impossible(
                    tr(
                        "The {card} cannot lie among the {suit}",
                        card=card_name(card),
                        suit=suit_name(suit),
                    ),
                    pile,
                )
            if suit in started:
                raise Impossible(
                    tr(
                        "The {card} belongs with the other {suit}",
                        card=card_name(card),
                        suit=suit_name(suit),
                    ),
                    pile,
                )
        started.update(map(suit_of, cards))


def _check_rows(rows: Piles) -> None:
    base = rank_of(rows[0][0])
    for index, (above, row) in enumerate(pairwise(rows), 1):
        pile = pile_id("foundation", index)
        if row and not above:
            raise Impossible(
                tr("The {card} cannot start a row under an empty one", card=card_name(row[0])), pile
            )
        if row and rank_of(row[0]) != base:
            raise Impossible(
                tr(
                    "The {card} cannot start a row: like the top row, each starts with {rank:a}",
                    card=card_name(row[0]),
                    rank=rank_name(base),
                ),
                pile,
            )
        for card in row:
            if (awaited := rank_of(card) + suit_of(above[0])) not in above:
                raise Impossible(
                    tr(
                        "The {card} cannot be home, because the row above lacks the {other}",
                        card=card_name(card),
                        other=card_name(awaited),
                    ),
                    pile,
                )


def _check_foundations(foundations: Piles, base: str) -> None:
    for index, cards in enumerate(foundations):
        for steps, card in enumerate(cards):
            if card != (due := shifted(base + suit_of(card), steps)):
                raise Impossible(
                    tr(
                        "The {card} cannot be home before the {other}",
                        card=card_name(card),
                        other=card_name(due),
                    ),
                    pile_id("foundation", index),
                )


def _check_columns(rules: ColumnRules, position: Position) -> None:
    for index, column in enumerate(position.columns):
        pile = pile_id("column", index)
        if not column and rules.refilled(position, index).columns[index]:
            raise Impossible(
                tr(
                    "No card lies face up in {pile:the}, but one would be turned up at once",
                    pile=pile_name(pile),
                ),
                pile,
            )
        for under, over in pairwise(column):
            if over not in rules.takes(under):
                raise Impossible(
                    # Translators: {other} is a second card, as in other messages with {card}.
                    tr(
                        "The {card} cannot lie on a face-up {other}",
                        card=card_name(over),
                        other=card_name(under),
                    ),
                    pile,
                )
