"""The choice of a suit for the next row of Osmosis, with what the player can know of each suit."""

from dataclasses import dataclass

from osmosis.engine.cards import Card, rank_of, ranks_from, suit_of
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import Move
from osmosis.engine.shortcuts import draws_to, is_safe_card_in_reach, next_safe


@dataclass(frozen=True)
class SuitOption:
    """In ranks, since a reply names no card that has not been face up."""

    suit: str
    rank: str  # of the card that would start its row
    is_offered: bool  # whether that can be played now, or after drawing alone
    on_top: str  # the suit's ranks on top of the reserves
    buried: str  # those that lie under others there

    @property
    def card(self) -> Card:
        return self.rank + self.suit


def suit_options(game: Game) -> tuple[SuitOption, ...]:
    """Each suit that has no row, when it is time to choose between two or more; otherwise none."""
    if not isinstance(game.rule_set, Osmosis) or not _is_time(game):
        return ()
    position = game.position
    rows, reserves = position.foundations, position.reserves
    started = {suit_of(row[0]) for row in rows if row}
    # The whole stock has been seen, so every card not seen must be buried.
    under = {card for pile in reserves for card in pile[:-1]}
    tops, ranks = {pile[-1] for pile in reserves if pile}, ranks_from(rank_of(rows[0][0]))
    options = tuple(
        SuitOption(
            suit=suit,
            rank=ranks[0],
            is_offered=bool(pick(game, ranks[0] + suit)),
            on_top="".join(rank for rank in ranks if rank + suit in tops),
            buried="".join(rank for rank in ranks if rank + suit in under),
        )
        for suit in "SHCD"
        if suit not in started
    )
    return options if sum(option.is_offered for option in options) > 1 else ()


def pick(game: Game, card: Card) -> list[Move]:
    """The draws to a card that picks a suit, and its play; none if it is not on offer."""
    if not isinstance(game.rule_set, Osmosis) or not suit_picked(game.position, card):
        return []
    if card in game.legal_moves():
        return [card]
    # Under a limit, the cards drawn past might never come back.
    draws = None if game.rule_set.passes else draws_to(game, card)
    return [] if draws is None else [*draws, card]


def _is_time(game: Game) -> bool:
    """Once the stock has been seen and the safe cards played. Where a draw could cost something,
    only while a card that picks a suit can be played at once."""
    rules, position = game.rule_set, game.position
    if position.foundations[2] or not game.seen.issuperset(position.talon.stock):
        return False
    if rules.choices_can_wait:
        return not is_safe_card_in_reach(game)
    can_pick = any(suit_picked(position, play.card) for play in rules.plays(position))
    return can_pick and not next_safe(rules, position)
