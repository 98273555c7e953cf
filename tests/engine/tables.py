"""Ways for tests to set a table."""

from osmosis import Game, IllegalMove
from osmosis.engine.cards import PACK, ranks_from
from osmosis.engine.game import Progress
from osmosis.engine.position import Position


def cards(text):
    return tuple(text.split())


def piles(text, count):
    """Piles between bars, each bottom to top, filled up with empty ones."""
    given = tuple(map(cards, text.split("|")))
    return given + ((),) * (count - len(given))


def up_to(top, base="A"):
    """A foundation of Canfield or Klondike, by its top card."""
    ranks = ranks_from(base)
    return " ".join(rank + top[1] for rank in ranks[: ranks.index(top[0]) + 1])


def standing(rules, position):
    game = Game(rules, 1)
    seen = frozenset(card for pile in game.rule_set.piles(position) for card in pile.cards if card)
    return game.resume(Progress((), 0, seen, position))


def table(rules, *, home="", reserves="", face_down="", columns="", stock="", waste="", **talon):
    """A game that holds just these cards."""
    dealt = Game(rules, 1).position
    position = Position(
        dealt.talon._replace(stock=cards(stock), waste=cards(waste), **talon),
        piles(home, 4),
        piles(reserves, len(dealt.reserves)) if dealt.reserves else (),
        piles(columns, len(dealt.columns)) if dealt.columns else (),
        piles(face_down, len(dealt.face_down)) if dealt.face_down else (),
    )
    return standing(rules, position)


def played(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def plays(game):
    """The legal moves of cards, in the order that the view gives them."""
    return [play.move for play in game.view().plays]


def pile(game, pile_id):
    return next(pile for pile in game.view().piles if pile.id == pile_id)


def refusal(game, move):
    """Why a move is refused."""
    try:
        game.play(move)
    except IllegalMove as error:
        return str(error)
    raise AssertionError(f"{move} was allowed")


def rest_of_pack(*texts):
    used = " ".join(texts).replace("|", " ").split()
    return [card for card in PACK if card not in used]
