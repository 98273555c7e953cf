"""Find deals for a newcomer's first game, to be listed in `osmosis.play.dealing`."""

from itertools import count, islice

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.osmosis.picks import losing_picks
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import Card, suit_of
from osmosis.engine.deals import shuffled
from osmosis.engine.games.osmosis import VARIANTS, Osmosis, suit_picked
from osmosis.engine.moves import DRAW
from osmosis.engine.position import Position

_FIRST, _WANTED = 10_000_001, 24
_MOST_MOVES = 10


def shows_the_rule(rules: Osmosis, position: Position) -> bool:
    """Whether, within ten moves, a reserve card waits for the row above and then goes home.

    The newcomer plays each card that fits, and draws when none does. The game opens on a safe
    card, and the second row starts from a reserve, with no other suit to choose from.
    """
    waiting: set[Card] = set()
    for number in range(_MOST_MOVES):
        plays = sorted(rules.plays(position), key=lambda play: not rules.is_safe(position, play))
        picks = [play for play in plays if suit_picked(position, play.card)]
        second_row = position.foundations[1]
        if picks and (second_row or picks[1:] or picks[0].source == "waste"):
            return False
        if number == 0 and len(plays) == len(picks):
            return False
        if plays and plays[0].card in waiting:
            return True
        if second_row and not plays:
            tops = (pile[-1] for pile in position.reserves if pile)
            waiting |= {card for card in tops if suit_of(card) == suit_of(second_row[0])}
        position = rules.after(position, plays[0].move if plays else DRAW)
    return False


def suits_a_newcomer(deal: int) -> bool:
    rules = VARIANTS[0]
    position = rules.deal(shuffled(deal))
    return (
        verdict_of(rules, position) is Verdict.WINNABLE
        and shows_the_rule(rules, position)
        and not any(losing_picks(rules, position))
    )


if __name__ == "__main__":
    print(*islice(filter(suits_a_newcomer, count(_FIRST)), _WANTED), sep=", ")
