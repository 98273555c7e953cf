"""The coach's decisions for Osmosis, put in a player's words."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.choices import Choice, Decision, Reason, choose, rivals_of
from osmosis.analysis.osmosis.facts import Fact, FactKind, fact_for
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.analysis.words import FREE_LOOK, WON, getting, one_turn, say
from osmosis.engine.cards import Cards, suit_of
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.language import later, sentences, tr
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.view import Memory, Play, View

_CLOSE = 0.9  # the share of the choice's weight from which its rival is about as good

# `card` is the first of the fact's cards, `suit` is the choice's, and `other` is the rival's.
BECAUSE = {
    # Translators: {other} and {suit} are suits. To start one is to begin its row.
    FactKind.LOCKS: later("Starting {other} would lock the reserves."),
    # Translators: If the suit {other} took the next row.
    FactKind.WOULD_WAIT: later(
        "With {other} first, the {card} would wait for a card you have not seen."
    ),
    # Translators: {suit} and {other} are suits.
    FactKind.ON_TOP: later("More reserves have {suit} on top than {other}."),
    # Translators: The cards of the suit {suit}, and those of the suit {other}.
    FactKind.COVERS: later("The {suit} on top of the reserves cover more cards than the {other}."),
    # Translators: Cards of the suit {suit}, and of the suit {other}.
    FactKind.BURIED: later("Fewer {suit} than {other} are buried in the reserves."),
    # Translators: "It" is the card that the hint has just named, of either gender.
    FactKind.UNCOVERS: later("It comes off a reserve, and the {rival} does not."),
    # Translators: None of the cards of this suit.
    FactKind.UNBLOCKED: later("None of the {suit} lies under a card that would wait for it."),
    # Translators: "That" is the move that the hint has just named.
    FactKind.FREES: later("That lets the {card} leave its reserve."),
    # Translators: {rival} is a card. A pass is one time through the stock.
    FactKind.HIDES: later("Taking the {rival} first would hide the {card} on the next pass."),
    # Translators: "It" is the card that the hint has just named, of either gender.
    FactKind.LAST_CHANCE: later("As the stock lies, the next pass will not bring it up."),
    FactKind.LETS_IN: later("That opens a place for the {card}."),
    FactKind.BRINGS: later("That brings the {card} within reach."),
    # Translators: "It" is the card that the hint has just named, of either gender.
    FactKind.HIDES_NONE: later("Taking it hides no other card that fits."),
    FactKind.CAN_WAIT: later("You can still play the {rival} afterwards."),
    # Translators: "It" is the stock.
    FactKind.UNSEEN: later("It holds cards that you have not seen."),
    FactKind.AT_HAND: later("No other suit can be started yet, and your passes are limited."),
    FactKind.WINS: later("That leaves a way to win."),
}


def advise(rules: Osmosis, view: View, memory: Memory, effort: Effort) -> Hint:
    known = knowledge_of(view, memory)
    decision = choose(rules, known, effort)
    if not decision and known.position.is_won:
        return Hint(None, tr(WON))
    if not decision:
        return Hint(None, tr("No moves left. No card can be played, however long you draw."))
    choice = decision.choice
    marked: Cards = (choice.card,) if choice.card and choice.move in STOCK_MOVES else ()
    if decision.reason is Reason.FREE_LOOK:
        return Hint(choice.move, tr(FREE_LOOK))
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
        # Translators: Wait for the card that begins this suit's row.
        return sentences(one_turn(choice.move), say("Wait to start {suit}.", suit=_suit(choice)))
    if not card:
        return one_turn(choice.move) if rules.passes else tr("Keep drawing from the stock.")
    if is_later and card in rules.legal_moves(known.position):
        return say("Draw past the {card}, and take it on the next pass.", card=card)
    if not suit_picked(known.position, card):
        return getting(card, choice.move)
    if is_later:
        # Translators: "It" is the card that the hint has just named, of either gender.
        return sentences(getting(card, choice.move), tr("Start a row with it."))
    return say("Start a row with the {card}.", card=card)


def _comparison(decision: Decision, rival: Choice, fact: Fact | None) -> str:
    weights = dict(decision.weights)
    is_close = weights[rival] >= _CLOSE * weights[decision.choice]
    if fact:
        close = _about_as_good(rival) if fact.rival != rival and is_close else ""
        return sentences(_because(fact, decision.choice), close)
    if is_close:
        return sentences(tr("It is a close choice."), _about_as_good(rival))
    if decision.reason is Reason.CARDS_HOME:
        return tr("That should bring the most cards home.")
    return tr("That has the best odds, on the cards you have seen.")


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
    return tr("Drawing looks about as good.")


def _would_lose(rival: Choice) -> str:
    if rival.card:
        return say("Playing the {card} next would lose.", card=rival.card)
    # Translators: Drawing from the stock would lose the game.
    return tr("Drawing would lose.")


def _without_a_rival(rules: Osmosis, known: Knowledge, decision: Decision) -> str:
    play = decision.choice.play
    if not play:
        return tr("No card can be played yet.")
    if decision.reason is Reason.SAFE:
        return (
            # Translators: "It" is the card that the hint has just named, of either gender.
            tr("It is safe to play.") if play.source == "waste" else _uncovering(rules, known, play)
        )
    if decision.reason is Reason.LAST_CARD:
        # Translators: "It" is the card that the hint has just named, of either gender.
        return tr("It is the last card of the stock, so taking it hides no other.")
    hands = [choice.after.talon.hand for choice, _ in decision.weights]
    if hands and hands[0] < decision.choice.after.talon.hand:
        # Translators: "It" is the card that the hint has just named, of either gender.
        return tr("More of the cards under it will then be in play.")
    return tr("No other card can be played.")


def _uncovering(rules: Osmosis, known: Knowledge, play: Play) -> str:
    reserve = next(pile for pile in known.position.reserves if play.card in pile)
    if len(reserve) == 1:
        # Translators: "It" is the card that the hint has just named, of either gender.
        return tr("It is safe, and clears a reserve.")
    if rules.peek:
        # Translators: "It" is the card that the hint has just named, of either gender.
        return say("It is safe, and uncovers the {card}.", card=reserve[-2])
    # Translators: "It" is the card that the hint has just named, of either gender.
    return tr("It is safe, and turns up a reserve card.")


def _suit(choice: Choice) -> str | None:
    return choice.aim and suit_of(choice.aim)
