"""The positions that a player's next choice can lead to, for searches that try every way."""

from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.position import Position


def next_positions(rules: Osmosis, position: Position) -> list[Position]:
    """After each card that can be played next, or after a safe one alone, which spoils nothing.

    Under a limit on passes, drawing on to the next card that fits is a choice of its own.
    """
    at_hand = [(position, play) for play in rules.plays(position)]
    _, *ahead = rules.drawing_on(position)
    later = [(at, play) for at in ahead for play in rules.plays(at) if play.source == "waste"]
    plays = at_hand if rules.passes else at_hand + later
    safe = [(at, play) for at, play in plays if rules.is_safe(at, play)]
    drawn = [at for at, _ in later[:1]] if rules.passes and not safe else []
    return [_tidied(rules.after(at, play.move)) for at, play in safe[:1] or plays] + drawn


def _tidied(position: Position) -> Position:
    """The order in which a row was filled makes no difference, so a search need not repeat it."""
    rows = tuple((*row[:1], *sorted(row[1:])) for row in position.foundations)
    return position._replace(foundations=rows)
