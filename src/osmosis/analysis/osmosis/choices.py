"""What a fair player of Osmosis does next: make safe moves, look, and only then weigh choices."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from osmosis.analysis.effort import Effort
from osmosis.analysis.osmosis.evaluator import evaluator_for, is_in_step
from osmosis.analysis.osmosis.knowledge import Knowledge
from osmosis.engine.cards import SUITS, Card, rank_of
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.moves import Move
from osmosis.engine.position import Position
from osmosis.engine.view import Play


class Choice(NamedTuple):
    """A card to play, now or after drawing on to it; or drawing on to cards not yet seen."""

    move: Move  # the first step
    play: Play | None
    after: Position
    awaited: Card | None = None  # under a limit on passes, the base card that a draw waits for

    @property
    def card(self) -> Card | None:
        return self.play.card if self.play else None

    @property
    def aim(self) -> Card | None:
        return self.card or self.awaited


class Reason(Enum):
    SAFE = auto()
    FREE_LOOK = auto()
    LAST_CARD = auto()
    FORCED = auto()
    WINNABLE = auto()
    CARDS_HOME = auto()


class Decision(NamedTuple):
    choice: Choice
    reason: Reason
    weights: tuple[tuple[Choice, float], ...] = ()  # of every choice, nearest first


def choose(rules: Osmosis, known: Knowledge, effort: Effort) -> Decision | None:
    """None if the game is won, or is seen to be stuck."""
    position = known.position
    if not known.has_unseen_stock and rules.is_stuck(position):
        return None
    distinct: dict[tuple[Card | None, int], Choice] = {}
    for choice in _choices(rules, known):
        if choice.play and rules.is_safe(position, choice.play):
            return Decision(choice, Reason.SAFE)
        # A card that comes round again is the same choice, unless it brings a new strict hand.
        distinct.setdefault((choice.aim, choice.after.talon.hand * rules.strict), choice)
    if not (choices := list(distinct.values())):
        return None
    if is_in_step(rules, position.talon):
        if not choices[-1].play:
            return Decision(choices[-1], Reason.FREE_LOOK)
        if last := _free_last_card(position, choices):
            return Decision(last, Reason.LAST_CARD)
    if len(choices) == 1:
        return Decision(choices[0], Reason.FORCED)

    evaluator = evaluator_for(rules, known, effort)
    reason = Reason.WINNABLE
    weights = [evaluator.winnable(choice.after, choice.awaited) for choice in choices]
    if not any(weights):
        reason, weights = (
            Reason.CARDS_HOME,
            [evaluator.cards_home(choice.after) for choice in choices],
        )
    best = [
        choice for choice, weight in zip(choices, weights, strict=True) if weight == max(weights)
    ]
    # Among equals, learn something if that is one of them; otherwise spare the player some taps.
    choice = best[0] if best[-1].play or rules.passes else best[-1]
    return Decision(choice, reason, tuple(zip(choices, weights, strict=True)))


def rivals_of(known: Knowledge, decision: Decision) -> list[Choice]:
    """What a player would be tempted by: the other suits, the best first, or the nearest card."""
    choice, weights = decision.choice, dict(decision.weights)
    others = [other for other in weights if other.card != choice.card]
    suits = [other for other in others if suit_picked(known.position, other.aim)]
    if suits and suit_picked(known.position, choice.aim):
        return sorted(suits, key=weights.__getitem__, reverse=True)
    return others[:1]


def _choices(rules: Osmosis, known: Knowledge) -> Iterator[Choice]:
    """Nearest first. They end with drawing on, if that would turn up a card not yet seen.

    Under a limit on passes, a draw is of one card, so that no safe card is passed over.
    """
    position = known.position
    for play in rules.plays(position):
        yield Choice(play.move, play, rules.after(position, play.move))
    if (turn := position.talon.move) and rules.passes:
        for awaited in _worth_waiting_for(rules, known):
            yield Choice(turn, None, rules.after(position, turn), awaited)
    elif turn:
        for ahead in rules.drawing_on(rules.after(position, turn)):
            if ahead.talon.waste and ahead.talon.waste[-1] in known.unseen:
                yield Choice(turn, None, ahead)
                return
            for play in rules.plays(ahead):
                if play.source == "waste":
                    yield Choice(turn, play, rules.after(ahead, play.move))


def _worth_waiting_for(rules: Osmosis, known: Knowledge) -> Sequence[Card | None]:
    """The base cards that a draw could wait for, where another can be played now.

    None leaves the suit open. That wins more games while the first pass still shows new cards.
    """
    position = known.position
    playable = [play.card for play in rules.plays(position)]
    if not playable or known.has_unseen_stock:
        return [None]
    started = [row[0] for row in position.foundations if row]
    bases = (rank_of(started[0]) + suit for suit in SUITS)
    return [card for card in bases if card not in started + playable]


def _free_last_card(position: Position, choices: list[Choice]) -> Choice | None:
    """Playing the stock's last card regroups nothing, so it is safe unless it picks a suit."""
    last = (position.talon.waste + position.talon.stock)[-1:]
    for choice in choices:
        if choice.card in last and not suit_picked(position, choice.card):
            return choice
    return None
