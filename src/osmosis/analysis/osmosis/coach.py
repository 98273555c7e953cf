"""The coach's decisions for Osmosis, put in a player's words."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.choices import Choice, Decision, Reason, choose
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.engine.cards import card_name
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import DRAW, REDEAL, STOCK_MOVES
from osmosis.engine.view import Memory, Play, View

_TIMES = ("twice", *(f"{n} times" for n in ("three", "four", "five", "six", "seven", "eight")))


def advise(rules: Osmosis, view: View, memory: Memory, effort: Effort) -> Hint:
    known = knowledge_of(view, memory)
    if decision := choose(rules, known, effort):
        return Hint(decision.choice.move, _in_words(rules, known, decision))
    if known.position.is_won:
        return Hint(None, "The game is won: every card is home")
    return Hint(None, "No moves left: no card can be played, however long you draw")


def _in_words(rules: Osmosis, known: Knowledge, decision: Decision) -> str:
    choice, reason = decision.choice, decision.reason
    match reason:
        case Reason.SAFE if choice.play and choice.play.source != "waste":
            return f"Safe: it {_uncovering(rules, known, choice.play)}"
        case Reason.SAFE if choice.move not in STOCK_MOVES:
            return "Safe: with one card to a draw, playing it puts no other out of reach"
        case Reason.SAFE:
            return f"{_doing(choice)}: it is safe to play"
        case Reason.FREE_LOOK:
            return "Look through the stock first: it costs nothing to draw"
        case Reason.LAST_CARD:
            return f"{_doing(choice)}: it is safe, as the stock's last card regroups no other"
        case Reason.FORCED if not choice.play:
            return f"{_doing(choice)}: no card can be played yet"
        case Reason.FORCED:
            return f"{_doing(choice)}: no other card can be played"
    return _comparison(known, decision)


def _uncovering(rules: Osmosis, known: Knowledge, play: Play) -> str:
    reserve = next(pile for pile in known.position.reserves if play.card in pile)
    if len(reserve) == 1:
        return "clears a reserve"
    return f"uncovers the {card_name(reserve[-2])}" if rules.peek else "turns up a reserve card"


def _comparison(known: Knowledge, decision: Decision) -> str:
    """Set the choice against the nearest other: the one that a player would be tempted by."""
    choice, weights = decision.choice, dict(decision.weights)
    nearest = next(iter(weights))
    if nearest != choice and nearest.card == choice.card:
        return f"Draw on to {_named(choice)} again: it will bring more of its group into play"
    others = [other for other in weights if other.card != choice.card]
    if not others:
        return f"{_doing(choice)}: no other card can be played"
    rival, suit = others[0], suit_picked(known.position, choice.card)
    against = _named(rival)
    if suit:
        action = f"Start {suit} next"
        if choice.move in STOCK_MOVES:
            action = f"{_doing(choice)}, to start {suit} next"
        against = suit_picked(known.position, rival.card) or against
    elif choice.move in STOCK_MOVES and rival.move not in STOCK_MOVES:
        onward = f"to {_named(choice)}" if choice.play else "through the stock"
        going = "draw on" if choice.move == DRAW else "redeal to get"
        action = f"Leave {against} for now and {going} {onward}"
        against = "playing it now"
    else:
        action = _doing(choice)

    weight, rival_weight = weights[choice], weights[rival]
    if weight == rival_weight:
        return f"{action}: no other choice does better"
    if decision.reason is Reason.CARDS_HOME:
        return f"{action}: it should bring more cards home than {against}"
    if len(known.unseen) <= 1:
        return f"{action}: it leaves a way to win, unlike {against}"
    return f"{action}: it keeps {_more(weight, rival_weight)} {against}"


def _more(weight: float, rival_weight: float) -> str:
    if weight >= (len(_TIMES) + 1.5) * rival_weight:
        return "far more layouts winnable than"
    ratio = weight / rival_weight
    if ratio >= 1.75:
        return f"about {_TIMES[round(ratio) - 2]} as many layouts winnable as"
    return f"{'more' if ratio >= 1.1 else 'slightly more'} layouts winnable than"


def _doing(choice: Choice) -> str:
    if not choice.play:
        return "Draw on through the stock"
    verb = {DRAW: "Draw on to", REDEAL: "Redeal and draw on to"}.get(choice.move, "Play")
    return f"{verb} {_named(choice)}"


def _named(choice: Choice) -> str:
    return f"the {card_name(choice.card)}" if choice.card else "drawing on"
