"""Runs of moves that hold no decision, so that the player need not tap through them."""

from collections.abc import Iterator
from copy import copy
from typing import Literal, TypeAlias

from osmosis.engine.cards import Card
from osmosis.engine.game import Game
from osmosis.engine.moves import Move, column_of
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from osmosis.engine.view import Play

# What the control by the stock does. At "pick" it has no moves: the player must pick a suit.
Shortcut: TypeAlias = Literal["finish", "play_through", "send_home", "draw_on", "pick"]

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
    for turns, ahead in _free_draws(rules, position):
        for play in rules.plays(ahead):
            if play.goes_home:
                return [*turns, play.move]
    return []


def next_shortcut(game: Game) -> Shortcut | None:
    """The shortcut that suits the table. Which it is gives no hidden card away."""
    rules, position = game.rule_set, game.position
    if position.is_won or game.is_seen_stuck:
        return None
    if finish(game):
        return "finish"
    if any(rules.is_safe(position, play) for play in rules.plays(position)):
        return "play_through" if rules.draw == 1 else "send_home"
    if rules.draw == 1 and _is_worth_drawing(game):
        return "play_through"
    if rules.choices_can_wait:
        return "pick"
    return "draw_on" if can_draw_on(game) else None


def play_through(game: Game) -> list[Move]:
    """In draw one: all that is safe, on the table and through the stock, up to the next choice."""
    rules, ahead, has_drawn = game.rule_set, copy(game), False
    while True:
        safe = send_home(ahead)
        ahead.play_as_one(safe)
        # Drawing stops only at a card that matters, so one that is not safe is a choice.
        is_choice = any(_choices(rules, ahead.position)) if safe else has_drawn
        if (is_choice and not rules.choices_can_wait) or not _is_worth_drawing(ahead):
            return list(ahead.moves[len(game.moves) :])
        ahead.play_as_one(draw_on(ahead))
        has_drawn = True


def draw_to(game: Game, card: Card) -> list[Move] | None:
    """The draws that bring a card already seen to the top of the waste, if any do."""
    for moves, ahead in _free_draws(game.rule_set, game.position) if card in game.seen else ():
        waste = game.rule_set.waste_pile(ahead.talon)
        if waste.cards[-1:] == (card,) and (waste.fan or not waste.fan_only):
            return moves
    return None


def _choices(rules: Rules, position: Position) -> list[Play]:
    """The plays worth a thought. Taking a card back can wait, unless passes are limited."""
    plays = (play for play in rules.plays(position) if not rules.is_pointless(position, play))
    return [play for play in plays if rules.passes or not play.takes_back]


def _is_worth_drawing(game: Game) -> bool:
    """Whether the stock holds a card not yet seen, or another card to stop at."""
    rules, position = game.rule_set, game.position
    if not game.seen.issuperset(position.talon.stock):
        return True
    return any(
        play.source == "waste" and (rules.is_safe(ahead, play) or not rules.choices_can_wait)
        for _, ahead in _free_draws(rules, position)
        if ahead.talon.waste[-1:] != position.talon.waste[-1:]
        for play in rules.plays(ahead)
    )


def _free_draws(rules: Rules, position: Position) -> Iterator[tuple[list[Move], Position]]:
    """This position and each that drawing leads to without spending a pass, with its draws."""
    moves: list[Move] = []
    for ahead in rules.drawing_on(position):
        yield moves, ahead
        if not (turn := _free_turn(ahead)):
            return
        moves = [*moves, turn]
