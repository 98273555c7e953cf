"""The choice of a suit for the next row of Osmosis, with what the player can know of each suit."""

from dataclasses import dataclass

from osmosis.engine.cards import PACK, Card, rank_of, suit_of
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import Move
from osmosis.engine.shortcuts import draw_to, next_shortcut


@dataclass(frozen=True)
class SuitOption:
    """In ranks, since a reply names no card that has not been face up."""

    suit: str
    rank: str  # of the card that would start its row
    is_offered: bool  # whether that can be played now, or after drawing alone
    on_top: str  # the suit's ranks on top of the reserves
    buried: str  # those known to lie under others there
    may_be_more: bool  # whether more may be buried

    @property
    def card(self) -> Card:
        return self.rank + self.suit


def suit_options(game: Game) -> tuple[SuitOption, ...]:
    """Each suit that has no row, when it is time to pick one; otherwise none."""
    if not isinstance(game.rule_set, Osmosis) or not _is_time(game):
        return ()
    position, seen = game.position, game.seen
    rows, reserves = position.foundations, position.reserves
    started = {suit_of(row[0]) for row in rows if row}
    under = sorted((card for pile in reserves for card in pile[:-1]), key=PACK.index)
    # Once the whole stock has been seen, every card not seen must be buried.
    is_known = seen.issuperset(position.talon.stock) or seen.issuperset(under)
    tops, known = [p[-1] for p in reserves if p], [c for c in under if is_known or c in seen]
    rank = rank_of(rows[0][0])
    return tuple(
        SuitOption(
            suit=suit,
            rank=rank,
            is_offered=bool(pick(game, rank + suit)),
            on_top="".join(rank_of(card) for card in tops if suit_of(card) == suit),
            buried="".join(rank_of(card) for card in known if suit_of(card) == suit),
            may_be_more=not is_known,
        )
        for suit in "SHCD"
        if suit not in started
    )


def pick(game: Game, card: Card) -> list[Move]:
    """The draws to a card that picks a suit, and its play; none if it is not on offer."""
    if not isinstance(game.rule_set, Osmosis) or not suit_picked(game.position, card):
        return []
    if card in game.legal_moves():
        return [card]
    # Under a limit, the cards drawn past might never come back.
    draws = None if game.rule_set.passes else draw_to(game, card)
    return [] if draws is None else [*draws, card]


def _is_time(game: Game) -> bool:
    """Not while there is more to learn for nothing, unless a draw would pass the card by."""
    rules, position, shortcut = game.rule_set, game.position, next_shortcut(game)
    if rules.choices_can_wait:
        return shortcut == "pick"
    plays = list(rules.plays(position))
    sources = {play.source for play in plays if suit_picked(position, play.card)}
    if not sources or any(rules.is_safe(position, play) for play in plays):
        return False
    return "waste" in sources or game.seen.issuperset(position.talon.stock)
