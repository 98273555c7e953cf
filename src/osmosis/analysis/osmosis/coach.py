"""The coach's decisions for Osmosis, put in a player's words."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.choices import Choice, Decision, Reason, choose, rivals_of
from osmosis.analysis.osmosis.facts import Fact, FactKind, fact_for
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.analysis.words import FREE_LOOK, WON, getting, one_turn, say, sentences
from osmosis.engine.cards import Cards, suit_of
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.view import Memory, Play, View

_CLOSE = 0.9  # the share of the choice's weight from which its rival is about as good

# `card` is the first of the fact's cards, `suit` is the choice's, and `other` is the rival's.
BECAUSE = {
    FactKind.LOCKS: "Starting {other} would lock the reserves.",
    FactKind.WOULD_WAIT: "With {other} first, the {card} would wait for a card you have not seen.",
    FactKind.ON_TOP: "More reserves have {suit} on top than {other}.",
    FactKind.COVERS: "The {suit} on top of the reserves cover more cards than the {other}.",
    FactKind.BURIED: "Fewer {suit} than {other} are buried in the reserves.",
    FactKind.UNCOVERS: "It comes off a reserve, and the {rival} does not.",
    FactKind.UNBLOCKED: "None of the {suit} lies under a card that would wait for it.",
    FactKind.FREES: "That lets the {card} leave its reserve.",
    FactKind.HIDES: "Taking the {rival} first would hide the {card} on the next pass.",
    FactKind.LAST_CHANCE: "As the stock lies, the next pass will not bring it up.",
    FactKind.LETS_IN: "That opens a place for the {card}.",
    FactKind.BRINGS: "That brings the {card} within reach.",
    FactKind.HIDES_NONE: "Taking it hides no other card that fits.",
    FactKind.CAN_WAIT: "You can still play the {rival} afterwards.",
    FactKind.UNSEEN: "It holds cards that you have not seen.",
    FactKind.AT_HAND: "No other suit can be started yet, and your passes are limited.",
    FactKind.WINS: "That leaves a way to win.",
}


def advise(rules: Osmosis, view: View, memory: Memory, effort: Effort) -> Hint:
    known = knowledge_of(view, memory)
    decision = choose(rules, known, effort)
    if not decision and known.position.is_won:
        return Hint(None, WON)
    if not decision:
        return Hint(None, "No moves left. No card can be played, however long you draw.")
    choice = decision.choice
    marked: Cards = (choice.card,) if choice.card and choice.move in STOCK_MOVES else ()
    if decision.reason is Reason.FREE_LOOK:
        return Hint(choice.move, FREE_LOOK)
    if not (rivals := rivals_of(known, decision)):
        why = _without_a_rival(rules, known, decision)
        return Hint(choice.move, sentences(_action(rules, known, choice), why), marked)

    rival, fact = rivals[0], fact_for(rules, known, decision, effort)
    is_passed_over = choice.move in STOCK_MOVES and rival.move not in STOCK_MOVES
    words = sentences(
        say("Leave the {card} for now.", card=rival.card) if rival.card and is_passed_over else "",
        _action(rules, known, choice),
        _comparison(decision, rival, fact),
    )
    return Hint(choice.move, words, tuple(dict.fromkeys(marked + (fact.cards if fact else ()))))


def _action(rules: Osmosis, known: Knowledge, choice: Choice) -> str:
    card, is_later = choice.card, choice.move in STOCK_MOVES
    if choice.awaited:
        return sentences(one_turn(choice.move), say("Wait to start {suit}.", suit=_suit(choice)))
    if not card:
        return one_turn(choice.move) if rules.passes else "Keep drawing from the stock."
    if is_later and card in rules.legal_moves(known.position):
        return say("Draw past the {card}, and take it on the next pass.", card=card)
    if not suit_picked(known.position, card):
        return getting(card, choice.move)
    if is_later:
        return sentences(getting(card, choice.move), "Start a row with it.")
    return say("Start a row with the {card}.", card=card)


def _comparison(decision: Decision, rival: Choice, fact: Fact | None) -> str:
    weights = dict(decision.weights)
    is_close = weights[rival] >= _CLOSE * weights[decision.choice]
    if fact:
        close = _about_as_good(rival) if fact.rival != rival and is_close else ""
        return sentences(_because(fact, decision.choice), close)
    if is_close:
        return sentences("It is a close choice.", _about_as_good(rival))
    if decision.reason is Reason.CARDS_HOME:
        return "That should bring the most cards home."
    return "That has the best odds, on the cards you have seen."


def _because(fact: Fact, choice: Choice) -> str:
    rival, card = fact.rival, next(iter(fact.cards), None)
    values = {"card": card, "rival": rival.card, "suit": _suit(choice), "other": _suit(rival)}
    loses = _would_lose(rival) if fact.kind is FactKind.WINS else ""
    return sentences(say(BECAUSE[fact.kind], **values), loses)


def _about_as_good(rival: Choice) -> str:
    if rival.awaited:
        return say("Waiting for {suit} looks about as good.", suit=_suit(rival))
    if rival.card:
        return say("Playing the {card} looks about as good.", card=rival.card)
    return "Drawing looks about as good."


def _would_lose(rival: Choice) -> str:
    if rival.card:
        return say("Playing the {card} next would lose.", card=rival.card)
    return "Drawing would lose."


def _without_a_rival(rules: Osmosis, known: Knowledge, decision: Decision) -> str:
    play = decision.choice.play
    if not play:
        return "No card can be played yet."
    if decision.reason is Reason.SAFE:
        return "It is safe to play." if play.source == "waste" else _uncovering(rules, known, play)
    if decision.reason is Reason.LAST_CARD:
        return "It is the last card of the stock, so taking it hides no other."
    hands = [choice.after.talon.hand for choice, _ in decision.weights]
    if hands and hands[0] < decision.choice.after.talon.hand:
        return "More of the cards under it will then be in play."
    return "No other card can be played."


def _uncovering(rules: Osmosis, known: Knowledge, play: Play) -> str:
    reserve = next(pile for pile in known.position.reserves if play.card in pile)
    if len(reserve) == 1:
        return "It is safe, and clears a reserve."
    if rules.peek:
        return say("It is safe, and uncovers the {card}.", card=reserve[-2])
    return "It is safe, and turns up a reserve card."


def _suit(choice: Choice) -> str | None:
    return choice.aim and suit_of(choice.aim)
