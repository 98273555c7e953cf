"""Runs of moves that hold no decision, so that the player need not tap through them."""

from osmosis.engine.cards import Card
from osmosis.engine.game import Game
from osmosis.engine.moves import Move, column_of
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from osmosis.engine.view import Play

_MOST_TABLES = 200


def can_draw_on(game: Game) -> bool:
    return _free_turn(game.position) is not None


def draw_on(game: Game) -> list[Move]:
    """The draws up to the next playable stock card. If there is none, they go once round the stock
    or, where passes are limited, to the end of this one."""
    rules, position, seen = game.rule_set, game.position, game.seen
    tables = _tables_in_sight(rules, position, seen)
    moves: list[Move] = []
    met = set()
    while (move := _free_turn(position)) and position.talon.stock not in met:
        met.add(position.talon.stock)
        moves.append(move)
        position = rules.after(position, move)
        if len(tables) > _MOST_TABLES or any(
            play.source == "waste" and _has_seen_place(table, play, seen)
            for table in tables
            for play in rules.plays(table.with_talon(position.talon))
        ):
            break
    return moves


def _free_turn(position: Position) -> Move | None:
    """The draw or redeal, unless it spends a pass, which only the player may do."""
    talon = position.talon
    return talon.move if talon.stock or talon.redeals is None else None


def _tables_in_sight(rules: Rules, position: Position, seen: frozenset[Card]) -> list[Position]:
    """The tables on which a stock card is worth a stop if it can be played. In threes a card that
    is passed may not come back, so they include those after cards already seen have gone home.
    Under a limit they include those after any moves of such cards."""
    tables, met = [position], set()
    for table in tables if rules.draw > 1 or rules.passes else ():
        for play in rules.plays(table):
            counts = play.goes_home or (rules.passes and not rules.is_pointless(table, play))
            is_known = play.card in seen and _has_seen_place(table, play, seen)
            if counts and is_known and play.source != "waste":
                after = rules.after(table, play.move)
                suits = tuple(pile[:1] for pile in after.foundations)
                if (likeness := (suits, after.buried, frozenset(after.columns))) not in met:
                    met.add(likeness)
                    tables.append(after)
        if len(tables) > _MOST_TABLES:
            break
    return tables


def _has_seen_place(table: Position, play: Play, seen: frozenset[Card]) -> bool:
    column = column_of(play.move)
    return column is None or seen.issuperset(table.columns[column])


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
    return greedy_win(rules, position) if rules.has_no_decisions(position, game.seen) else []


def greedy_win(rules: Rules, position: Position) -> list[Move]:
    """The moves that send each card home as soon as it can go, if they win; otherwise none."""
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
        if not (turn := _free_turn(ahead)):
            break
        turns.append(turn)
    return []
