"""Games stopped part of the way through, and their positions as text."""

from random import Random

from osmosis import Game
from osmosis.engine.setup import Setup


def midgame(rules, deal):
    """Played at random, with a liking for cards, for up to 80 moves."""
    game, chance = Game(rules, deal), Random(deal)
    for _ in range(chance.randrange(80)):
        if legal := game.legal_moves():
            game.play(chance.choice(legal[:-1] * 2 + legal))
    return game


def text_of(game, unseen=()):
    return "\n".join(Setup(game.rule_set, game.position, tuple(unseen)).lines())
