"""What the tips of a newcomer's first game know of its deal."""

from functools import cache

from osmosis.engine.cards import Card
from osmosis.engine.game import Game
from osmosis.play.dealing import FIRST_DEALS


def is_first_deal(game: Game) -> bool:
    """No pick of a suit loses such a game."""
    return game.rule_set.choices_can_wait and game.deal in FIRST_DEALS


def card_to_try(game: Game) -> Card | None:
    """The card that shows the rule in a first game, once the player has seen it."""
    card = _first_to_wait_and_go(game.deal) if is_first_deal(game) else None
    return card if card in game.seen else None


@cache
def _first_to_wait_and_go(deal: int) -> Card:
    """When each card is played as it fits, with the safe ones first, as the tips advise."""
    game, waiting = Game("osmosis", deal), set[Card]()
    while True:
        view = game.view()
        if suit := view.pile("foundation-2").suit:
            waiting |= {card for card in view.blocked if card[1] == suit}
        if (move := (*view.safe, *view.legal)[0]) in waiting:
            return move
        game.play(move)
