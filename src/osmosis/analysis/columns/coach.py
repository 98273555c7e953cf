"""The coach's choices for Canfield and Klondike, put in a player's words."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.columns.choices import choose
from osmosis.analysis.columns.facts import FactKind
from osmosis.analysis.columns.knowledge import as_seen
from osmosis.analysis.effort import Effort
from osmosis.analysis.words import FREE_LOOK, WON, getting, one_turn, sentences, the
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.moves import DRAW, REDEAL, column_of
from osmosis.engine.position import Position
from osmosis.engine.view import Memory, View

# Each names only the last of its fact's cards, since the move itself names two.
_BECAUSE = {
    FactKind.STARTS_FOUNDATION: "That starts a foundation",
    FactKind.SAFE: "It is safe, as no card needs to lie on it",
    FactKind.NO_GAIN: "No move in sight turns up a card or takes one from the waste",
    FactKind.ONLY_CARD: "No other card can be played",
    FactKind.TURNS_UP: "That turns up a card",
    FactKind.EMPTIES_RESERVE: "That empties the reserve",
    FactKind.MAKES_PLACE: "That makes a place for {}",
    FactKind.MAKES_SPACE: "That empties a column for {}",
    FactKind.LETS_FOLLOW: "That lets {} follow it home",
    FactKind.UNCOVERS: "That uncovers {}",
    FactKind.UNCOVERS_PLACE: "That uncovers a place for {}",
    FactKind.BRINGS_WITHIN_REACH: "That brings {} within reach",
    FactKind.WOULD_HIDE: "Taking {} first would put it out of reach",
    FactKind.LEADS_TO_WIN: "The cards that you have seen then lead to a win",
    FactKind.ODDS: "It is a matter of odds, with no simple reason",
}


def advise(rules: ColumnRules, view: View, memory: Memory, effort: Effort) -> Hint:
    position = as_seen(view, memory)
    if position.is_won:
        return Hint(None, WON)
    choice = choose(rules, position, effort)
    if not choice and rules.is_stuck(position):
        return Hint(None, "No moves left. Moving the cards about leads nowhere.")
    if not choice:
        return Hint(None, "There is no useful move in sight.")

    play, fact = choice
    if not play and fact.kind is FactKind.FREE_LOOK:
        # Where turning the waste over is scored, a look is not free.
        return Hint(DRAW, "Look through the stock first." if rules.scoring else FREE_LOOK)
    if not play and fact.kind is FactKind.UNSEEN_STOCK:
        return Hint(DRAW, "Keep drawing from the stock. It holds cards that you have not seen.")
    turn = DRAW if position.talon.stock else REDEAL
    if not play:
        return Hint(turn, sentences(one_turn(turn), _BECAUSE[fact.kind]))

    move, cards, name, first = play.move, fact.cards, the(play.card), ""
    if play not in view.plays:
        move = turn
        cards, name, first = (play.card, *cards), "it", getting(play.card, move)
    if (column := column_of(play.move)) is None:
        action = f"Play {name} home"
    else:
        action = f"Move {name}{' back' * play.takes_back} {onto(position, column)}"
        cards += position.columns[column][-1:]
    because = _BECAUSE[fact.kind].format(*map(the, fact.cards[-1:]))
    aim = "The aim is to turn up a card" if fact.leads_to_turning_up else ""
    return Hint(move, sentences(first, action, because, aim), tuple(dict.fromkeys(cards)))


def onto(position: Position, column: int) -> str:
    cards = position.columns[column]
    if cards:
        return f"onto {the(cards[-1])}"
    return f"to {'the' if position.columns.count(()) == 1 else 'an'} empty column"
