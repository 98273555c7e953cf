"""Runs of moves that hold no decision, so that the player need not tap through them."""

from osmosis.engine.game import Game
from osmosis.engine.moves import Move
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules


def can_draw_on(game: Game) -> bool:
    """Drawing one card at a time costs nothing, so only then is it done for the player."""
    return game.rule_set.draw == 1 and game.position.talon.move is not None


def draw_on(game: Game) -> list[Move]:
    """The draws up to the next playable stock card or, if there is none, once round the stock."""
    if not can_draw_on(game):
        return []
    rules, position = game.rule_set, game.position
    moves: list[Move] = []
    lap = len(position.talon.stock) + len(position.talon.waste) + 1
    while len(moves) < lap and (move := position.talon.move):
        moves.append(move)
        position = rules.after(position, move)
        if any(play.source == "waste" for play in rules.plays(position)):
            break
    return moves


def send_home(game: Game) -> list[Move]:
    """Every safe play, and those that they lead to."""
    rules, position, moves = game.rule_set, game.position, []
    while safe := [play.move for play in rules.plays(position) if rules.is_safe(position, play)]:
        moves.append(safe[0])
        position = rules.after(position, safe[0])
    return moves


def finish(game: Game) -> list[Move]:
    """The moves that win a game with nothing left to decide; otherwise none."""
    rules, position = game.rule_set, game.position
    if not rules.has_no_decisions(position, game.seen):
        return []
    moves: list[Move] = []
    while not position.is_won:
        step = _next_card_home(rules, position)
        if not step:
            return []
        for move in step:
            position = rules.after(position, move)
        moves += step
    return moves


def _next_card_home(rules: Rules, position: Position) -> list[Move]:
    turns: list[Move] = []
    for ahead in rules.drawing_on(position):
        for play in rules.plays(ahead):
            if play.goes_home:
                return [*turns, play.move]
        if ahead.talon.move:
            turns.append(ahead.talon.move)
    return []
