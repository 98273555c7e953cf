"""Games of draw one, played through the engine alone, with every choice of suits."""

from copy import copy


def look(game):
    """Plays every safe card, and goes round the stock until it has no more."""
    idle = 0
    while not game.is_won and idle <= len(game.position.talon.rewound.stock):
        plays = game.rule_set.plays(game.position)
        safe = [play.move for play in plays if game.rule_set.is_safe(game.position, play)]
        if not (move := safe[0] if safe else game.position.talon.move):
            break
        game.play(move)
        idle = 0 if safe else idle + 1
    return game


def after_each_pick(game):
    """A game for each base card that can be played now, or after drawing."""
    game, found = copy(game), {}
    for _ in range(len(game.position.talon.rewound.stock) + 1):
        for card in game.legal_moves():
            if card[0] == game.position.foundations[0][0][0] and card not in found:
                found[card] = copy(game)
                found[card].play(card)
        if turn := game.position.talon.move:
            game.play(turn)
    return list(found.values())


def every_ending(game):
    """Of a player who looks before each pick."""
    picked = after_each_pick(look(game))
    return [ending for each in picked for ending in every_ending(each)] if picked else [game]
