"""Whether the move that lost a game was a mistake or bad luck."""

from collections.abc import Iterator
from functools import reduce
from random import Random

from osmosis.analysis.analyst import Judgement, Remark, Verdict
from osmosis.analysis.columns.coach import advise
from osmosis.analysis.columns.solver import budget_of, verdict
from osmosis.analysis.effort import Effort
from osmosis.analysis.lines import following, is_decision
from osmosis.analysis.words import AS_A_HINT_WOULD, quoting
from osmosis.engine.cards import PACK, Card, Cards
from osmosis.engine.game import Game
from osmosis.engine.games.columns import ColumnRules
from osmosis.engine.language import tr
from osmosis.engine.moves import Move
from osmosis.engine.position import Position

# The move played is clearly worse if it loses this share of the worlds that the coach's keeps
# winnable, less those that it alone keeps so. A smaller gap may come from the guesses alone.
_CLEAR_GAP = 0.15
_MOST_WORLDS = 60


def judge(rules: ColumnRules, game: Game, move: Move, effort: Effort) -> Judgement:
    """`game` stands just before the move. Hints are played in it."""
    worlds = _worlds(game.position, game.seen, effort)
    hint = advise(rules, game.view(), game.memory(), effort)
    advised = _coached(rules, game, effort)
    budget = budget_of(effort) // 2
    if not advised or verdict(rules, game.position, budget) is not Verdict.WINNABLE:
        if move in advised[:1] + advised[-1:]:
            return Judgement("bad luck", (Remark(tr(AS_A_HINT_WOULD)),))
    elif _is_clearly_worse(rules, worlds, move, advised, effort.plan_tables):
        return Judgement("mistake", (quoting(hint),))
    no_better = tr("On the cards you had seen, a hint would not have done clearly better.")
    return Judgement("bad luck", (Remark(no_better),))


def _coached(rules: ColumnRules, game: Game, effort: Effort) -> list[Move]:
    """The hints as far as a decision or a new card, so that they can be played in every world."""
    seen, before, moves = game.seen, game.position, []
    for move in following(advise, game, effort):
        moves.append(move)
        if game.seen != seen or is_decision(rules, before, move):
            break
        before = game.position
    return moves


def _worlds(position: Position, seen: frozenset[Card], effort: Effort) -> list[Position]:
    """Ways for the unseen cards to lie. They are seeded, so that a review never changes."""
    unseen, chance = [card for card in PACK if card not in seen], Random(0)

    def world() -> Position:
        guesses = iter(chance.sample(unseen, len(unseen)))

        def guessed(pile: Cards) -> Cards:
            return tuple(card if card in seen else next(guesses) for card in pile)

        return position._replace(
            talon=position.talon._replace(stock=guessed(position.talon.stock)),
            reserves=tuple(map(guessed, position.reserves)),
            face_down=tuple(map(guessed, position.face_down)),
        )

    count = min(effort.worlds_in_draw_three, _MOST_WORLDS)
    return list(dict.fromkeys(world() for _ in range(count)))


def _is_clearly_worse(
    rules: ColumnRules, worlds: list[Position], move: Move, advised: list[Move], budget: int
) -> bool:
    """Only a proof counts against a move, so a small budget errs on the player's side."""

    def verdicts(line: list[Move]) -> Iterator[Verdict]:
        for world in worlds:
            yield verdict(rules, reduce(rules.after, line, world), budget)

    pairs = list(zip(verdicts(advised), verdicts([move]), strict=True))
    kept = [played for coached, played in pairs if coached is Verdict.WINNABLE]
    gap = kept.count(Verdict.UNWINNABLE) - pairs.count((Verdict.UNWINNABLE, Verdict.WINNABLE))
    return gap > _CLEAR_GAP * len(kept) and gap >= min(2, len(worlds))
