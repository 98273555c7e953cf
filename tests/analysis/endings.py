"""Late positions of Canfield and Klondike, and a search of them that knows only the engine."""

from heapq import heappop, heappush
from itertools import count

from osmosis import Game, solve
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import PACK, RANKS, SUITS, ranks_from
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon
from tests.analysis.plain import played

COLUMN_RULES = ("canfield", "klondike", "klondike-3", "klondike-vegas", "klondike-3-vegas")


def position_of(columns, stock="", face_down=None, reserve=""):
    """Canfield with aces for base cards, or else Klondike. Every card not named is home."""

    def piles(text):
        return tuple(tuple(pile.split()) for pile in text.split("|"))

    away = f"{columns} {stock} {face_down} {reserve}"
    homes = (tuple(card for card in PACK if card[1] == suit and card not in away) for suit in SUITS)
    foundations = tuple(sorted(homes, key=len, reverse=True))
    position = Position(Talon(tuple(stock.split())), foundations, piles(reserve), piles(columns))
    return position._replace(reserves=(), face_down=piles(face_down)) if face_down else position


def ending(rules, chance, away):
    """A random position with about this many cards away from home, after some random moves."""
    is_canfield = rules.family == "canfield"
    ranks = ranks_from(chance.choice(RANKS)) if is_canfield else RANKS
    sizes = dict.fromkeys(SUITS, len(RANKS))
    # A suit that lags far behind is what makes wraps, and cards that must come back.
    for suit in chance.choices(SUITS, [chance.random() ** 3 for _ in SUITS], k=away):
        sizes[suit] = max(sizes[suit] - 1, 0)
    homes = [tuple(rank + suit for rank in ranks[: sizes[suit]]) for suit in SUITS]
    cards = [card for card in PACK if not any(card in home for home in homes)]
    chance.shuffle(cards)
    piles = [[cards.pop()] for _ in range(4 if is_canfield else 7)]
    buried = [cards.pop() for _ in range(chance.randint(0, len(cards) * 3 // 4))]
    talon = Talon(tuple(cards), redeals=chance.randrange(rules.passes) if rules.passes else None)
    position = Position(talon, tuple(sorted(homes, key=len, reverse=True)), ())
    if is_canfield:
        position = position._replace(reserves=(tuple(buried),))
    else:
        for card in buried:
            chance.choice(piles[3:]).append(card)
        position = position._replace(face_down=tuple(tuple(pile[1:]) for pile in piles))
    position = position._replace(columns=tuple((pile[0],) for pile in piles))
    return wandered(rules, position, chance, chance.randrange(25))


def wandered(rules, position, chance, moves):
    """After random moves, of which few go home."""
    for _ in range(moves):
        if legal := rules.legal_moves(position):
            weights = [1 if len(move) == 2 else 6 for move in legal]
            position = rules.after(position, chance.choices(legal, weights)[0])
    return position


def plainly_winnable(rules, position, most):
    """By trying every legal move. None if that takes more than `most` positions."""
    waiting, met, order = [(0, 0, position)], set(), count()
    while waiting and len(met) < most:
        *_, position = heappop(waiting)
        if position.is_won:
            return True
        for move in rules.legal_moves(position):
            after = rules.after(position, move)
            if (likeness := _likeness(after)) not in met:
                met.add(likeness)
                to_do = sum(map(len, after.buried)) - after.cards_home
                heappush(waiting, (to_do, next(order), after))
    return None if waiting else False


def _likeness(position):
    """The order of the columns makes no difference."""
    columns = frozenset(zip(position.columns, position.face_down or position.columns, strict=True))
    return columns, position.talon._replace(hand=0), position.reserves


def last_slip(rules_id, deal):
    """A game that follows the solver's line for as long as a move could still lose it, and then
    makes that move."""
    game = Game(rules_id, deal)
    played(game, solve(game).moves)
    while True:
        game.undo()
        for move in game.legal_moves():
            after = game.rule_set.after(game.position, move)
            if verdict_of(game.rule_set, after, 2_000) == "unwinnable":
                return played(Game(rules_id, deal), [*game.moves, move])
