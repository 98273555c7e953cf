"""Runs of moves that hold no decision, so that the player need not tap through them.

None spends a pass, and none that the page offers costs points that playing by hand would keep.
"""

from collections.abc import Iterator
from copy import copy

from osmosis.engine.cards import Card, card_name
from osmosis.engine.errors import IllegalMove
from osmosis.engine.game import Game
from osmosis.engine.language import tr
from osmosis.engine.moves import REDEAL, Move, column_of
from osmosis.engine.position import Position
from osmosis.engine.rules import Rules
from osmosis.engine.scoring import redeal_cost
from osmosis.engine.view import Play

_MOST_TABLES = 200


def is_redeal_free(game: Game) -> bool:
    """Whether the next redeal has no price, in passes or in points."""
    rules = game.rule_set
    has_price = rules.scoring == "standard" and redeal_cost(rules.draw, game.moves.count(REDEAL))
    return not (rules.passes or has_price)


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
    while move := next_safe(rules, position):
        moves.append(move)
        position = rules.after(position, move)
    return moves


def next_safe(rules: Rules, position: Position) -> Move | None:
    """The next move of a safe card. From the waste it goes by way of a column, if that scores."""
    plays = list(rules.plays(position))
    safe = next((play for play in plays if rules.is_safe(position, play)), None)
    if safe and safe.source == "waste" and rules.scoring == "standard":
        return next((p for p in plays if p.card == safe.card and not p.goes_home), safe).move
    return safe.move if safe else None


def finish(game: Game) -> list[Move]:
    """The moves that win a game with nothing left to decide; otherwise none."""
    rules, position = game.rule_set, game.position
    # The order in which the last stock cards are played decides how many points they earn.
    if rules.scoring == "standard" and (position.talon.stock or position.talon.waste):
        return []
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


def quick_play(game: Game) -> list[Move]:
    """The safe plays and the draws up to the next choice. Under a limit every draw is a choice."""
    if game.rule_set.passes or game.is_seen_stuck:
        return []
    if game.rule_set.draw > 1:
        return send_home(game) or _draw_on_for_free(game)
    rules, ahead, has_drawn = game.rule_set, copy(game), False
    while True:
        safe = send_home(ahead)
        ahead.play_as_one(safe)
        # Drawing stops only at a card that matters, so one that is not safe is a choice.
        is_choice = any(_choices(rules, ahead.position)) if safe else has_drawn
        stops = (is_choice and not rules.choices_can_wait) or not _is_worth_drawing(ahead)
        if stops or not (draws := _draw_on_for_free(ahead)):
            return list(ahead.moves[len(game.moves) :])
        ahead.play_as_one(draws)
        has_drawn = True


def _draw_on_for_free(game: Game) -> list[Move]:
    moves = draw_on(game)
    return moves[: moves.index(REDEAL)] if REDEAL in moves and not is_redeal_free(game) else moves


def draw_to(game: Game, card: Card) -> list[Move]:
    """The draws that bring up a card, unless they would cost something. Raises IllegalMove."""
    rules, name, moves = game.rule_set, card_name(card), draws_to(game, card)
    if not moves:
        raise IllegalMove(tr("Drawing will not bring up the {card} now", card=name))
    if REDEAL in moves and not is_redeal_free(game):
        raise IllegalMove(tr("To reach the {card}, turn the waste over yourself", card=name))
    can_use_waste = any(play.source == "waste" for play in rules.plays(game.position))
    if rules.passes and (can_use_waste or len(moves) > len(draw_on(game))):
        raise IllegalMove(
            tr("Drawing to the {card} would pass a card that you could play", card=name)
        )
    return moves


def draws_to(game: Game, card: Card) -> list[Move] | None:
    """The draws that bring a card already seen to the top of the waste, if any do."""
    for moves, ahead in _free_draws(game.rule_set, game.position) if card in game.seen else ():
        waste = game.rule_set.waste_pile(ahead.talon)
        if waste.cards[-1:] == (card,) and (waste.fan or not waste.fan_only):
            return moves
    return None


def is_safe_card_in_reach(game: Game) -> bool:
    """Whether a safe play can be made now, or after drawing alone. It looks at the whole stock."""
    rules = game.rule_set
    return any(next_safe(rules, ahead) for _, ahead in _free_draws(rules, game.position))


def _choices(rules: Rules, position: Position) -> list[Play]:
    """The plays worth a thought. Taking a card back can wait."""
    plays = (play for play in rules.plays(position) if not rules.is_pointless(position, play))
    return [play for play in plays if not play.takes_back]


def _is_worth_drawing(game: Game) -> bool:
    """Whether the stock holds a card not yet seen, or another card to stop at."""
    rules, position = game.rule_set, game.position
    if not game.seen.issuperset(position.talon.stock):
        return True
    only_if_safe = rules.choices_can_wait and any(rules.plays(position))
    return any(
        play.source == "waste" and (rules.is_safe(ahead, play) or not only_if_safe)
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
