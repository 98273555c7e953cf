"""Osmosis, and its open variant Peek. The rules are set out in docs/rules.md."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from osmosis.engine.cards import (
    Card,
    Cards,
    card_name,
    rank_name,
    rank_of,
    ranks_from,
    suit_name,
    suit_of,
)
from osmosis.engine.language import Term, cached_per_language, label, later, listed, term, tr
from osmosis.engine.moves import Move, card_of, column_of
from osmosis.engine.position import Piles, Position, replaced
from osmosis.engine.rules import DRAW_ONE, DRAW_THREE, Rules, Variant
from osmosis.engine.talon import Talon
from osmosis.engine.view import Pile, Play, Refusal, Slot, pile_id, pile_label, top_shown

_MOST_NAMED = 3  # cards in one sentence


@dataclass(frozen=True, kw_only=True)
class Osmosis(Rules):
    family = "osmosis"

    strict: bool  # only the group just drawn is playable
    peek: bool  # the reserves lie face up

    @property
    def choices_can_wait(self) -> bool:
        return self.draw == 1 and not self.passes

    def deal(self, deck: Cards) -> Position:
        return Position(
            talon=self.new_talon(deck[17:]),
            foundations=((deck[16],), (), (), ()),
            reserves=tuple(deck[first:16:4] for first in range(4)),
        )

    def exposed(self, position: Position) -> Iterator[tuple[str, Card]]:
        for index, reserve in enumerate(position.reserves):
            if reserve:
                yield pile_id("reserve", index), reserve[-1]
        if position.talon.waste:
            yield "waste", position.talon.waste[-1]

    def plays(self, position: Position) -> Iterator[Play]:
        rows = position.foundations
        for source, card in self.exposed(position):
            if fits(position, card) and not self._is_discarded(position.talon, card):
                yield Play(card, card, source, pile_id("foundation", _row_for(rows, card)))

    def after_play(self, position: Position, move: Move) -> Position:
        talon, rows, reserves = position.talon, position.foundations, position.reserves
        row = _row_for(rows, move)
        rows = replaced(rows, row, (*rows[row], move))
        for index, reserve in enumerate(reserves):
            if move in reserve:
                return Position(talon, rows, replaced(reserves, index, reserve[:-1]))
        return Position(talon.taken(), rows, reserves)

    def refuse_play(self, position: Position, move: Move) -> Refusal:
        rows, card = position.foundations, card_of(move)
        name, row = card_name(card), _row_for(rows, card)
        if column_of(move) is not None:
            return Refusal(
                tr("{game} has no columns: a card can only be played to its row", game=self.game)
            )
        if card in rows[row]:
            return Refusal(tr("The {card} is already home", card=name))
        if all(card != top for _, top in self.exposed(position)):
            return Refusal(tr("The {card} is not on top of a reserve or the waste", card=name))
        if self._is_discarded(position.talon, card):
            return Refusal(tr("The {card} is out of play until it is drawn again", card=name))
        if not rows[row]:
            base = _base_rank(rows)
            return Refusal(
                tr(
                    "The {card} has no row yet. Only the {other} starts one",
                    card=name,
                    other=card_name(base + suit_of(card)),
                ),
                Slot(pile_id("foundation", row), base),
            )
        above = card_name(rank_of(card) + suit_of(rows[row - 1][0]))
        return Refusal(
            tr("The {card} must wait for the {other} in the row above", card=name, other=above),
            Slot(pile_id("foundation", row - 1), rank_of(card)),
        )

    def own_piles(self, position: Position) -> Iterator[Pile]:
        for index, cards in enumerate(position.reserves):
            shown = cards if self.peek else top_shown(cards)
            id = pile_id("reserve", index)
            yield Pile(id, "reserve", pile_label(id), shown)
        for index in range(len(position.foundations)):
            yield _row_pile(position.foundations, index)

    def waste_pile(self, talon: Talon) -> Pile:
        return replace(super().waste_pile(talon), fan_only=self.strict)

    def dealt_piles(self, position: Position) -> dict[str, Cards]:
        return {pile_id("reserve", index): cards for index, cards in enumerate(position.reserves)}

    def is_stuck(self, position: Position) -> bool:
        if position.is_won or any(self.plays(position)):
            return False
        # Drawing changes only the top of the waste, and a card just turned is never discarded.
        turned_up = position.talon.turned(self.draw).within_reach(self.draw)
        return not any(fits(position, card) for card in turned_up)

    def is_safe(self, position: Position, play: Play) -> bool:
        # A card at home only ever opens slots. So a play can hurt in two ways alone: by fixing the
        # order of the suits, or by regrouping a stock that is drawn in threes.
        regroups = play.source == "waste" and self.draw > 1
        return not regroups and not suit_picked(position, play.card)

    def what_it_settles(self, position: Position, play: Play) -> str | None:
        rows, suit = position.foundations, suit_picked(position, play.card)
        if not suit:
            return None
        row = _row_name(rows, _row_for(rows, play.card))
        # Translators: read out after a card's name, as in "7 of hearts, playable, picks hearts…".
        return tr("picks {suit} for the {pile}", suit=suit_name(suit), pile=row)

    def has_no_decisions(self, position: Position, seen: frozenset[Card]) -> bool:
        talon, rows, reserves = position.talon, position.foundations, position.reserves
        if not _order_is_fixed(rows) or not all(map(seen.issuperset, reserves)):
            return False
        if self.draw == 1:
            # Under a limit, whether the cards all go home depends on the stock's order.
            return not self.passes or seen.issuperset(talon.stock)
        # Groups of three call for planning for as long as a reserve card waits on them.
        return seen.issuperset(talon.stock) and not (talon.move and any(reserves))

    def _is_discarded(self, talon: Talon, card: Card) -> bool:
        return self.strict and not talon.hand and card in talon.waste


def suit_picked(position: Position, card: Card | None) -> str | None:
    """The suit that a card would start, while their order is still open."""
    rows = position.foundations
    if card and rank_of(card) == _base_rank(rows) and not _order_is_fixed(rows):
        return suit_of(card)
    return None


def fits(position: Position, card: Card) -> bool:
    """Whether its row would take a card, wherever that lies."""
    rows = position.foundations
    return _admits(rows, _row_for(rows, card), rank_of(card))


def _base_rank(rows: Piles) -> str:
    return rank_of(rows[0][0])


def _order_is_fixed(rows: Piles) -> bool:
    """Three rows started leave no choice for the fourth."""
    return bool(rows[2])


def _row_for(rows: Piles, card: Card) -> int:
    """The row of a card's suit or, if it has none yet, the next empty row."""
    index, suit = 0, suit_of(card)
    while rows[index] and suit_of(rows[index][0]) != suit:
        index += 1
    return index


def _admits(rows: Piles, index: int, rank: str) -> bool:
    """The rule of the game: whether a row lets a rank in."""
    if index == 0:
        return True
    if not rows[index] and rank != _base_rank(rows):
        return False
    above = rows[index - 1]
    return bool(above) and rank + suit_of(above[0]) in above


def _row_name(rows: Piles, index: int) -> Term:
    """The top row is never empty."""
    if rows[index]:
        return term("pile", "{suit} row", suit=suit_name(suit_of(rows[index][0])))
    if index == 1:
        return term("pile", "second row")
    return term("pile", "third row") if index == 2 else term("pile", "fourth row")


@cached_per_language
def _row_pile(rows: Piles, index: int) -> Pile:
    row, base, name = rows[index], _base_rank(rows), _row_name(rows, index)
    held = set(map(rank_of, row))
    missing = [rank for rank in ranks_from(base) if rank not in held]
    takes = "".join(rank for rank in missing if _admits(rows, index, rank))
    if not missing:
        needs = tr("The {pile} is complete", pile=name)
    elif not takes:
        needs = tr("The {pile} waits for the row above", pile=name)
    elif not row:
        needs = tr("The {pile} starts with {rank:a}", pile=name, rank=rank_name(base))
    elif index == 0 and len(takes) > _MOST_NAMED:
        needs = tr("The {pile} takes its suit in any order", pile=name)
    elif len(takes) > _MOST_NAMED:
        needs = tr("The {pile} takes any rank that the row above has", pile=name)
    else:
        ranks = listed(map(rank_name, takes), is_choice=True)
        needs = tr("The {pile} takes the {ranks}", pile=name, ranks=ranks)
    return Pile(
        pile_id("foundation", index),
        "foundation",
        label(name),
        row,
        suit=suit_of(row[0]) if row else None,
        base=base,
        takes=takes,
        needs=needs,
    )


_STRICT = Variant(later("Strict draw three"), later("{game}, strict draw three"))
_LIMITED = Variant(later("Three passes"), later("{game}, three passes"))
_DRAWING_RULES = (
    ("", 1, None, DRAW_ONE, later("Cards turn one at a time, so the whole stock is within reach.")),
    ("-3", 3, None, DRAW_THREE, later("Cards turn in threes. The top of the waste can be played.")),
    ("-3-strict", 3, None, _STRICT, later("Only the three cards just turned can be played.")),
    ("-limited", 1, 3, _LIMITED, later("Cards turn one at a time, for three passes only.")),
)

VARIANTS = tuple(
    Osmosis(
        id=game + suffix,
        names=names,
        description=description,
        draw=draw,
        passes=passes,
        strict=suffix.endswith("strict"),
        peek=game == "peek",
    )
    for game in ("osmosis", "peek")
    for suffix, draw, passes, names, description in _DRAWING_RULES
)
