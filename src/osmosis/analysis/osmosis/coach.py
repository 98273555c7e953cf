"""The coach's decisions for Osmosis, put in a player's words."""

from osmosis.analysis.analyst import Hint
from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.choices import Choice, Decision, Reason, choose, rivals_of
from osmosis.analysis.osmosis.facts import Fact, FactKind, fact_for
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.analysis.words import FREE_LOOK, WON, getting, one_turn, sentences, the
from osmosis.engine.cards import SUIT_NAMES, Cards, suit_of
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.view import Memory, Play, View

_CLOSE = 0.9  # the share of the choice's weight from which its rival is about as good

_BECAUSE = {
    FactKind.LOCKS: "Starting {their_suit} would lock the reserves",
    FactKind.WOULD_WAIT: "With {their_suit} first, {card} would wait for a card you have not seen",
    FactKind.ON_TOP: "More reserves have {our_suit} on top than {their_suit}",
    FactKind.COVERS: "The {our_suit} on top of the reserves cover more cards than the {their_suit}",
    FactKind.BURIED: "Fewer {our_suit} than {their_suit} are buried in the reserves",
    FactKind.UNCOVERS: "It comes off a reserve, and {rival} does not",
    FactKind.UNBLOCKED: "None of the {our_suit} lies under a card that would wait for it",
    FactKind.FREES: "That lets {card} leave its reserve",
    FactKind.HIDES: "Taking {rival} first would hide {card} on the next pass",
    FactKind.LAST_CHANCE: "The next pass will not bring it up",
    FactKind.LETS_IN: "That opens a place for {card}",
    FactKind.BRINGS: "That brings {card} within reach",
    FactKind.HIDES_NONE: "Taking it hides no other card that fits",
    FactKind.CAN_WAIT: "You can still play {rival} afterwards",
    FactKind.UNSEEN: "It holds cards that you have not seen",
    FactKind.AT_HAND: "No other suit can be started yet, and your passes are limited",
    FactKind.WINS: "That leaves a way to win. {Rival} does not",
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
        f"Leave {the(rival.card)} for now" if rival.card and is_passed_over else "",
        _action(rules, known, choice),
        _comparison(decision, rival, fact),
    )
    return Hint(choice.move, words, tuple(dict.fromkeys(marked + (fact.cards if fact else ()))))


def _action(rules: Osmosis, known: Knowledge, choice: Choice) -> str:
    if choice.awaited:
        return f"{one_turn(choice.move)}. Wait to start {_suit(choice)}"
    if not choice.card and rules.passes:
        return one_turn(choice.move)
    if not choice.card:
        return "Keep drawing from the stock"
    is_later = choice.move in STOCK_MOVES
    if is_later and choice.card in rules.legal_moves(known.position):
        return f"Draw past {the(choice.card)}, and take it on the next pass"
    if not suit_picked(known.position, choice.card):
        return getting(choice.card, choice.move)
    if is_later:
        return f"{getting(choice.card, choice.move)}. Start a row with it"
    return f"Start a row with {the(choice.card)}"


def _comparison(decision: Decision, rival: Choice, fact: Fact | None) -> str:
    weights = dict(decision.weights)
    is_close = weights[rival] >= _CLOSE * weights[decision.choice]
    close = f"{_doing(rival).capitalize()} looks about as good"
    if fact:
        because = _because(fact, decision.choice)
        return f"{because}. {close}" if fact.rival != rival and is_close else because
    if is_close:
        return f"It is a close choice. {close}"
    if decision.reason is Reason.CARDS_HOME:
        return f"That should bring more cards home than {_doing(rival)}"
    return f"The odds look better than for {_doing(rival)}"


def _because(fact: Fact, choice: Choice) -> str:
    rival = fact.rival
    return _BECAUSE[fact.kind].format(
        card=fact.cards and ("it" if fact.cards[0] == choice.card else the(fact.cards[0])),
        rival=rival.card and the(rival.card),
        Rival=_doing(rival).capitalize(),
        our_suit=_suit(choice),
        their_suit=_suit(rival),
    )


def _without_a_rival(rules: Osmosis, known: Knowledge, decision: Decision) -> str:
    play = decision.choice.play
    if not play:
        return "No card can be played yet"
    if decision.reason is Reason.SAFE and play.source != "waste":
        return f"It is safe, and {_uncovering(rules, known, play)}"
    if decision.reason is Reason.SAFE:
        return "It is safe to play"
    if decision.reason is Reason.LAST_CARD:
        return "It is the last card of the stock, so taking it hides no other"
    hands = [choice.after.talon.hand for choice, _ in decision.weights]
    if hands and hands[0] < decision.choice.after.talon.hand:
        return "More of the cards under it will then be in play"
    return "No other card can be played"


def _uncovering(rules: Osmosis, known: Knowledge, play: Play) -> str:
    reserve = next(pile for pile in known.position.reserves if play.card in pile)
    if len(reserve) == 1:
        return "clears a reserve"
    return f"uncovers {the(reserve[-2])}" if rules.peek else "turns up a reserve card"


def _suit(choice: Choice) -> str | None:
    return choice.aim and SUIT_NAMES[suit_of(choice.aim)]


def _doing(choice: Choice) -> str:
    if choice.awaited:
        return f"waiting for {_suit(choice)}"
    return f"playing {the(choice.card)}" if choice.card else "drawing"
