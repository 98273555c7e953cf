"""Ways of playing a deal out, for the levels and the odds."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.coach import hint
from osmosis.analysis.osmosis.rules_of_thumb import lessons_rules
from osmosis.analysis.solver import verdict_of
from osmosis.analysis.strategy import Strategy, strategy_wins
from osmosis.engine.errors import BadInput, quoted
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules

# Enough to see most losses. It only saves time, so it changes no count.
GLANCE = 2_000  # positions


def first_legal_wins(rules: Rules, position: Position) -> bool:
    return first_legal_end(rules, position).is_won


def first_legal_end(rules: Rules, position: Position) -> Position:
    """Where it leads to play the first legal card every time."""
    met = {position}
    while not position.is_won:
        if (after := next(ways_on(rules, position, met), None)) is None:
            break
        met.add(position := after)
    return position


def ways_on(rules: Rules, position: Position, met: set[Position]) -> Iterator[Position]:
    """The position after each play that drawing reaches, in the order of `Rules.plays`.

    So that a game ends, it omits plays that are pointless, take a card back or repeat a position.
    """
    afters = (
        rules.after(ahead, play.move)
        for ahead in rules.drawing_on(position)
        for play in rules.plays(ahead)
        if not (play.takes_back or rules.is_pointless(ahead, play))
    )
    return (after for after in afters if after not in met)


def lessons_win(game: Game) -> bool:
    """Whether the rules of thumb that the lessons teach win the game."""
    if not isinstance(rules := game.rule_set, Osmosis):
        raise BadInput(f"{rules.game} has no lessons: that player plays Osmosis and Peek")
    if rules.passes:
        raise BadInput("The lessons' player looks through the stock, so it needs unlimited passes")
    return lessons_rules(rules).wins(rules, game.position)


def coach_wins(game: Game) -> bool:
    """Whether following hints wins the game. To save time, it stops once no play at all could."""
    rules = game.rule_set
    while move := hint(game).move:
        game.play(move)
        if move in STOCK_MOVES:
            continue
        if verdict_of(rules, game.position, GLANCE) is Verdict.UNWINNABLE:
            break
    return game.is_won


class Player(NamedTuple):
    wins: Callable[[Game], bool] | None  # The perfect player has none: the solver answers for it.
    batch: int  # Enough deals to be worth sending to a core, and few enough that Ctrl-C is prompt.
    skips_lost_deals: bool = True  # This changes no count, and is far quicker than playing them.


PLAYERS = {
    "perfect": Player(None, batch=1000),
    "first-legal": Player(lambda game: first_legal_wins(game.rule_set, game.position), batch=250),
    "lessons": Player(lessons_win, batch=50),
    "coach": Player(coach_wins, batch=4),
}


def find_player(player: str | Strategy) -> Player:
    if callable(player):  # It plays every deal, so that none of its faults goes unseen.
        return Player(partial(strategy_wins, player), batch=10, skips_lost_deals=False)
    if isinstance(player, str) and player in PLAYERS:
        return PLAYERS[player]
    raise BadInput(
        f"There is no player named {quoted(player)}: choose {', '.join(PLAYERS)}, or a function"
        " of your own, which the command line takes as my_module:choose"
    )
