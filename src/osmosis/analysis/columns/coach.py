"""Hints for Canfield and Klondike, from what the player has seen.

Following them always ends. A card that leaves the stock or is dug out never returns, and between
two such gains each hint sends a card home or is a step on a shortest way to the next. Cards are
taken back from the foundations only when there is no other way on, and a card that might have to
come back is sent home only when there is one, or none at all. So the two never undo each other.
"""

from collections.abc import Iterator

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import Effort
from osmosis.engine.cards import Card, Cards, card_name, rank_of
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.games.tableau_search import Tableau, TableauSearch
from osmosis.engine.moves import DRAW, REDEAL, column_of
from osmosis.engine.position import Position
from osmosis.engine.talon import Talon
from osmosis.engine.view import Memory, Play, Shown, View

_UNKNOWN: Card = "??"


def advise(rules: ColumnRules, view: View, memory: Memory, _: Effort) -> Hint:
    return next(_hints(rules, _as_seen(view, memory)))


def _as_seen(view: View, memory: Memory) -> Position:
    """The position, with a stand-in for each card that is not known."""

    def piles(kind: str) -> list[Shown]:
        return [pile.cards for pile in view.piles if pile.kind == kind]

    def filled(cards: Shown) -> Cards:
        return tuple(card or _UNKNOWN for card in cards)

    face_down = [cards[: cards.count(None)] for cards in piles("column")]
    return Position(
        talon=Talon(filled(memory["stock"][::-1]), filled(memory["waste"])),
        foundations=tuple(map(filled, piles("foundation"))),
        reserves=tuple(map(filled, piles("reserve"))),
        columns=tuple(tuple(filter(None, cards)) for cards in piles("column")),
        face_down=tuple(map(filled, face_down)),
    )


def _hints(rules: ColumnRules, position: Position) -> Iterator[Hint]:
    """The hints that apply, the best first."""
    if position.is_won:
        yield Hint(None, "The game is won")
    going_home = [play for play in rules.plays(position) if play.goes_home]
    for play in going_home:
        if rank_of(play.card) == rules.base(position):
            yield _hint(play, "it starts a foundation")
        if rules.is_safe(position, play):
            yield _hint(play, "it is safe, as no card needs it to lie on")

    tableaus = list(TableauSearch(rules, position))
    yield from _digging(position, tableaus)
    for play in going_home:
        if _has_a_way_on(rules, rules.after_play(position, play.move)):
            yield _hint(play)
    yield from _from_the_stock(rules, position, tableaus)

    with_taking_back = list(TableauSearch(rules, position, taking_back=True))
    yield from _digging(position, with_taking_back)
    yield from _from_the_stock(rules, position, with_taking_back)

    for tableau in tableaus:
        if tableau.position.cards_home > position.cards_home:
            first, *rest = tableau.route
            yield _hint(first, f"then the {card_name(rest[-1].card)} can go home" if rest else "")
    if rules.is_stuck(position):
        yield Hint(None, "No moves left: moving the cards about leads nowhere")
    yield Hint(None, "There is no useful move in sight")


def _digging(position: Position, tableaus: list[Tableau]) -> Iterator[Hint]:
    """The first step of the shortest way to a buried card, and to the deepest pile of them."""

    def dug(tableau: Tableau) -> Cards:
        pairs = zip(position.buried, tableau.position.buried, strict=True)
        return next(before for before, after in pairs if before != after)

    if digs := [tableau for tableau in tableaus if tableau.digs]:
        tableau = min(digs, key=lambda tableau: (len(tableau.route), -len(dug(tableau))))
        first, *rest = tableau.route
        gain = "turns up a card" if _UNKNOWN in dug(tableau) else "empties the reserve"
        means = f"moving the {card_name(rest[-1].card)} then" if rest else "it"
        yield _hint(first, f"{means} {gain}")


def _from_the_stock(
    rules: ColumnRules, position: Position, tableaus: list[Tableau]
) -> Iterator[Hint]:
    """The first step to playing the next card that the stock can bring."""
    talon = position.talon
    for tableau in tableaus:
        for play in rules.accepts(tableau.position, talon.waste[-1:]):
            if tableau.route:
                yield _hint(tableau.route[0], f"it helps to place the {card_name(play.card)}")
            yield _hint(play, "" if play.goes_home else "it brings a card into play")
    if _UNKNOWN in talon.stock:
        yield Hint(DRAW, "Draw: the stock holds cards that you have not seen")
    within_reach = talon.within_reach(rules.draw)
    wanted = {
        play.card for tableau in tableaus for play in rules.accepts(tableau.position, within_reach)
    }
    for card in within_reach:
        if card in wanted:
            if talon.stock:
                yield Hint(DRAW, f"Draw on to the {card_name(card)}")
            yield Hint(REDEAL, f"Turn the waste over, and draw on to the {card_name(card)}")


def _has_a_way_on(rules: ColumnRules, position: Position) -> bool:
    """Whether there is more to see or to gain without taking a card back."""
    if _UNKNOWN in position.talon.stock:
        return True
    within_reach = position.talon.within_reach(rules.draw)
    return any(
        tableau.digs or rules.accepts(tableau.position, within_reach)
        for tableau in TableauSearch(rules, position)
    )


def _hint(play: Play, why: str = "") -> Hint:
    card, column = f"the {card_name(play.card)}", column_of(play.move)
    if column is None:
        what = f"Play {card} home"
    elif play.takes_back:
        what = f"Take {card} back to column {column + 1}"
    else:
        what = f"Move {card} to column {column + 1}"
    return Hint(play.move, f"{what}: {why}" if why else what)
