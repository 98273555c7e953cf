"""Whether the move that lost a game was a mistake or bad luck."""

from osmosis.analysis.analyst import Described, Judgement, Remark, SuitOdds, Verdict
from osmosis.analysis.effort import EFFORT, Effort
from osmosis.analysis.lines import following, to_a_decision
from osmosis.analysis.osmosis.choices import choose
from osmosis.analysis.osmosis.coach import advise
from osmosis.analysis.osmosis.evaluator import evaluator_for
from osmosis.analysis.osmosis.knowledge import Knowledge, knowledge_of
from osmosis.analysis.osmosis.picks import after_safe_cards, after_the_look
from osmosis.analysis.osmosis.solver import verdict
from osmosis.analysis.osmosis.suits import odds_remarks, suit_odds, suits_that_win, warning_sign
from osmosis.analysis.words import AS_A_HINT_WOULD, introduced, quoting
from osmosis.engine.cards import suit_of
from osmosis.engine.game import Game
from osmosis.engine.games.osmosis import Osmosis, suit_picked
from osmosis.engine.language import tr
from osmosis.engine.moves import DRAW, STOCK_MOVES, Move
from osmosis.engine.position import Position

# The coach clearly prefers its move if the one played keeps at most this share as many layouts
# winnable. A smaller gap may come from the guesses alone.
_CLEARLY_WORSE = 0.85


def judge(rules: Osmosis, game: Game, move: Move, effort: Effort) -> Judgement:
    """`game` stands just before the move. Hints are played in it."""
    position, known = game.position, knowledge_of(game.view(), game.memory())
    if rules.choices_can_wait and known.has_unseen_stock:  # only a pick can lose these games
        return _without_the_look(rules, game, move, effort)
    if rules.choices_can_wait:
        shown = after_the_look(rules, settled := after_safe_cards(rules, position))
        if shown.unseen != known.unseen:
            return _before_the_safe_cards(rules, shown, settled, move, effort)
    hint = advise(rules, game.view(), game.memory(), effort)
    suits = _of_a_wrong_suit(rules, known, position, move, effort)
    odds = odds_remarks(rules, known, suits)

    advised = to_a_decision(rules, position, following(advise, game, effort))
    advice_wins = verdict(rules, game.position, effort.positions // 2) is Verdict.WINNABLE
    if not advice_wins and move in (advised[0], advised[-1]):
        return Judgement("bad luck", (*odds, Remark(tr(AS_A_HINT_WOULD))), suits)
    if not is_clearly_worse(rules, known, move, effort):
        as_good = Remark(tr("On the cards you had seen, your move looked about as good as any."))
        return Judgement("bad luck", (*odds, as_good), suits)
    sign = warning_sign(rules, known, suit_of(move), suits) if suits else None
    return Judgement("mistake", (*odds, sign or quoting(hint)), suits)


def _without_the_look(rules: Osmosis, game: Game, move: Move, effort: Effort) -> Judgement:
    """The odds and the warning are those that the look would have given."""
    position = game.position
    for _ in position.talon.stock:
        game.play(DRAW)
    known = knowledge_of(game.view(), game.memory())
    suits = _of_a_wrong_suit(rules, known, position, move, effort)
    # It speaks of the moves, since the player may have looked and then undone those draws.
    unlooked = tr(
        "The suit was picked with part of the stock not yet turned."
        " Looking through it first costs nothing."
    )
    shown = odds_remarks(rules, known, suits)
    if sign := warning_sign(rules, known, suit_of(move), suits):
        shown += (sign,)
    # Translators: The look through the stock.
    shown = shown and introduced(tr("Here is what the look would have shown."), shown)
    return Judgement("mistake", (Remark(unlooked, (move,)), *shown), suits)


def _before_the_safe_cards(
    rules: Osmosis, shown: Knowledge, settled: Position, move: Move, effort: Effort
) -> Judgement:
    """The odds are those that the player would have had after playing them."""
    suits = _of_a_wrong_suit(rules, shown, settled, move, effort)
    early = tr(
        "You picked a suit while safe cards could still turn up more of the reserves."
        " Playing them first costs nothing."
    )
    odds = odds_remarks(rules, shown, suits)
    # Translators: "They" are the safe cards.
    odds = odds and introduced(tr("Here is what they would have shown."), odds)
    return Judgement("mistake", (Remark(early, (move,)), *odds), suits)


def is_foreseeable(rules: Osmosis, position: Position, pick: Move) -> bool:
    """Whether `judge` calls a losing pick a mistake after the look, and can point to a warning."""
    known = after_the_look(rules, position)
    if not is_clearly_worse(rules, known, pick, EFFORT):
        return False
    suits = _of_a_wrong_suit(rules, known, position, pick, EFFORT)
    return warning_sign(rules, known, suit_of(pick), suits) is not None


def _of_a_wrong_suit(
    rules: Osmosis, known: Knowledge, position: Position, move: Move, effort: Effort
) -> tuple[SuitOdds, ...]:
    """The odds of each suit, if the move starts one that cannot win as the next row."""
    if move in STOCK_MOVES or not suit_picked(position, move):
        return ()
    winners = suits_that_win(rules, position, effort.positions // 2)
    return () if suit_of(move) in winners else suit_odds(rules, known, winners, effort)


def is_clearly_worse(rules: Osmosis, known: Knowledge, move: Move, effort: Effort) -> bool:
    """Whether a move is clearly worse than the coach's, on what is known."""
    decision, evaluator = choose(rules, known, effort), evaluator_for(rules, known, effort)
    assert decision, "a game that can be won is not stuck"
    played = evaluator.winnable(rules.after(known.position, move))
    return played < _CLEARLY_WORSE * evaluator.winnable(decision.choice.after)


def describe(position: Position, move: Move) -> Described:
    if move in STOCK_MOVES:
        return Described("draw" if move == DRAW else "redeal")
    if suit_picked(position, move):
        return Described("start", move, suit=suit_of(move))
    return Described("play", move)
