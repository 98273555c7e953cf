"""Games and positions for the property tests."""

from random import Random

from hypothesis import strategies as st

from osmosis import Game
from osmosis.engine.cards import RANKS, SUITS, ranks_from
from osmosis.engine.deals import LAST_DEAL
from osmosis.engine.position import Position

deals = st.integers(1, LAST_DEAL)
randoms = st.integers(0, 2**32).map(Random)


def wandered(rules, deal, random, most=120):
    """A game after random moves, with a few of them undone on the way."""
    game = Game(rules, deal)
    for _ in range(random.randrange(most)):
        if game.moves and random.random() < 0.1:
            game.undo()
        elif moves := game.legal_moves():
            game.play(random.choice(moves))
    return game


def games(rules):
    return st.builds(wandered, st.just(rules), deals, randoms)


def twin_of(game, random):
    """A game that has looked the same so far, with the unseen cards in other places."""
    unseen = [card for card in game.deck if card not in game.seen]
    random.shuffle(unseen)
    deck = [card if card in game.seen else unseen.pop() for card in game.deck]
    return Game(game.rules, deck=deck).resume(game.progress()._replace(position=None))


def endgame(rules, random):
    """A position with so few cards out that it can be searched to the end."""
    base = "A" if rules.family == "klondike" else random.choice(RANKS)
    suits = random.sample(SUITS, 4)
    if rules.family == "osmosis":
        heights = sorted((random.randint(9, 13) for _ in suits), reverse=True)
    else:
        heights = [random.randint(9, 12) for _ in suits]
    whole = [tuple(rank + suit for rank in ranks_from(base)) for suit in suits]
    home = tuple(suit[:height] for suit, height in zip(whole, heights, strict=True))
    out = [card for suit, height in zip(whole, heights, strict=True) for card in suit[height:]]
    random.shuffle(out)
    # Two columns make for tight games, where a careless play does cost.
    columns = () if rules.family == "osmosis" else ((out.pop(),), (out.pop(),))
    piles = [[] for _ in range(2 if rules.family == "canfield" else 3)]
    for card in out:
        random.choice(piles).append(card)
    stock, *reserves = map(tuple, piles)
    position = Position(rules.new_talon(stock), home, tuple(reserves), columns)
    if rules.family == "klondike":
        position = position._replace(reserves=(), face_down=position.reserves)
    for _ in range(random.randrange(3) if stock else 0):
        position = position.with_talon(position.talon.turned(rules.draw))
    return position
