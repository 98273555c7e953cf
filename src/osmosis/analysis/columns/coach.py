"""The coach's choices for Canfield and Klondike, put in a player's words."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.columns.choices import choose
from osmosis.analysis.columns.describe import describe
from osmosis.analysis.columns.facts import FactKind
from osmosis.analysis.columns.knowledge import as_seen
from osmosis.analysis.effort import Effort
from osmosis.analysis.words import FREE_LOOK, WON, one_turn, say, turning_over
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.language import later, sentences, tr
from osmosis.engine.moves import DRAW, REDEAL
from osmosis.engine.view import Memory, View

# Each names only the last of its fact's cards, since the move itself names two.
_BECAUSE = {
    # Translators: "That" is the move that the hint has just named.
    FactKind.STARTS_FOUNDATION: later("That starts a foundation."),
    # Translators: "It" is the card that the hint has just named, of either gender.
    FactKind.SAFE: later("It is safe, as no card needs to lie on it."),
    FactKind.NO_GAIN: later("No move in sight turns up a card or takes one from the waste."),
    FactKind.ONLY_CARD: later("No other card can be played."),
    FactKind.TURNS_UP: later("That turns up a card."),
    FactKind.EMPTIES_RESERVE: later("That empties the reserve."),
    FactKind.MAKES_PLACE: later("That makes a place for the {card}."),
    FactKind.MAKES_SPACE: later("That empties a column for the {card}."),
    # Translators: "it" is the card that the hint has just named, of either gender.
    FactKind.LETS_FOLLOW: later("That lets the {card} follow it home."),
    FactKind.UNCOVERS: later("That uncovers the {card}."),
    FactKind.UNCOVERS_PLACE: later("That uncovers a place for the {card}."),
    FactKind.BRINGS_WITHIN_REACH: later("That brings the {card} within reach."),
    # Translators: "This one" is the card that the hint has just named.
    FactKind.WOULD_HIDE: later(
        "If you took the {card} first, drawing would not bring this one up."
    ),
    FactKind.LEADS_TO_WIN: later("The cards that you have seen then lead to a win."),
    FactKind.ODDS: later("It is a matter of odds, with no simple reason."),
}
_NOW = {
    # Translators: "Home" is to its foundation.
    "home": later("Play the {card} home."),
    # Translators: {target} is a card too.
    "onto": later("Move the {card} onto the {target}."),
    # Translators: Back from its foundation.
    "back": later("Move the {card} back onto the {target}."),
    "space": later("Move the {card} to an empty column."),
}
_AFTER_DRAWING = {
    "home": later("Draw until you reach the {card}, and play it home."),
    "onto": later("Draw until you reach the {card}, and move it onto the {target}."),
    "space": later("Draw until you reach the {card}, and move it to an empty column."),
}


def advise(rules: ColumnRules, view: View, memory: Memory, effort: Effort) -> Hint:
    position = as_seen(view, memory)
    if position.is_won:
        return Hint(None, tr(WON))
    choice = choose(rules, position, effort)
    if not choice and rules.is_stuck(position):
        return Hint(None, tr("No moves left. Moving the cards about leads nowhere."))
    if not choice:
        return Hint(None, tr("There is no useful move in sight."))

    play, fact = choice
    if not play and fact.kind is FactKind.FREE_LOOK:
        # Where turning the waste over is scored, a look is not free.
        return Hint(DRAW, tr("Look through the stock first.") if rules.scoring else tr(FREE_LOOK))
    if not play and fact.kind is FactKind.UNSEEN_STOCK:
        return Hint(DRAW, tr("Keep drawing from the stock. It holds cards that you have not seen."))
    turn = DRAW if position.talon.stock else REDEAL
    if not play:
        return Hint(turn, sentences(one_turn(turn), tr(_BECAUSE[fact.kind])))

    described = describe(position, play.move)
    move, cards = play.move, (*fact.cards, *filter(None, [described.target]))
    if play not in view.plays:
        move, cards = turn, (play.card, *cards)
    words = sentences(
        turning_over(move),
        say((_NOW if move == play.move else _AFTER_DRAWING)[described.kind], **described._asdict()),
        say(_BECAUSE[fact.kind], card=next(reversed(fact.cards), None)),
        tr("The aim is to turn up a card.") if fact.leads_to_turning_up else "",
    )
    return Hint(move, words, tuple(dict.fromkeys(cards)))
