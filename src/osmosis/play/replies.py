"""A game as a player is shown it: the view, and never the position."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from osmosis.analysis.effort import LAST_STEP
from osmosis.analysis.losses import Loss
from osmosis.analysis.review import Review
from osmosis.engine import shortcuts
from osmosis.engine.cards import Card
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.game import Game, Step
from osmosis.engine.games.osmosis import Osmosis
from osmosis.engine.moves import STOCK_MOVES, Move
from osmosis.engine.rules import Rules
from osmosis.engine.scoring import Scoring
from osmosis.engine.suit_pick import SuitOption, suit_options
from osmosis.engine.view import Memory, Pile, View
from osmosis.play.document import GameDocument, Kind, Level, Outcome
from osmosis.play.learn import guidance
from osmosis.play.learn.catalog import TAUGHT
from osmosis.play.learn.first_game import card_to_try, is_first_deal
from osmosis.play.learn.remedies import Remedy, remedy_for
from osmosis.play.scores import with_time


@dataclass(frozen=True)
class About:
    family: str
    game: str
    variant: str
    title: str
    scoring: Scoring | None
    has_lessons: bool


@dataclass(frozen=True)
class RuleSet(About):
    id: str
    summary: str
    draw: int
    passes: int | None


@dataclass(frozen=True)
class GameView(View):
    open_reserves: bool  # as in Peek


@dataclass(frozen=True)
class GameReply:
    id: str
    version: int
    rules: str
    deal: str | None
    setup: str | None  # the position that it starts from, as it was entered
    has_guesses: bool  # whether unseen cards of that position were dealt at random
    legal: list[Move]
    view: GameView
    about: About
    kind: Kind
    practice: bool  # also true for a repeat of a deal that has counted, whatever its kind
    date: datetime.date | None
    level: Level
    played: int
    length: int  # with the moves that redo would bring back
    steps: tuple[Step, ...]
    home: int
    last_home: Card | None  # the card that last went home
    score: int | None
    timed_score: int | None
    seconds: int
    undos: int
    hints: int
    helped: bool
    quick: bool  # whether Quick play has been used
    replaced: bool
    result: Outcome | None
    won: bool
    stuck: bool
    last_choice: int | None  # if stuck, how many moves were played when one was last left
    can_finish: bool
    can_draw_on: bool
    has_quick_play: bool
    is_redeal_free: bool  # whether the next redeal has no price, in passes or in points
    next_safe: Move | None  # what automatic play would do
    suits: tuple[SuitOption, ...]  # when it is time to pick one
    is_first_deal: bool
    card_to_try: Card | None  # in a first game, the card that shows the rule
    exercise: guidance.Briefing | None
    memory: Memory
    frames: tuple[tuple[Pile, ...], ...] = ()  # the table on the way here, after a run of moves


@dataclass(frozen=True, kw_only=True)
class ReviewReply(Review):
    game: GameReply
    next_step: int | None  # while it is undecided, and a longer search may decide it
    last_step: int
    loss: Loss | None
    remedy: Remedy | None


@dataclass(frozen=True)
class RecordReply:
    record: str


def rule_sets() -> list[RuleSet]:
    return [
        RuleSet(**_parts(_about(r)), id=r.id, summary=r.summary, draw=r.draw, passes=r.passes)
        for r in RULE_SETS.values()
    ]


def game_reply(doc: GameDocument) -> GameReply:
    game = doc.game()
    rules, view, score = game.rule_set, game.view(), game.score
    return GameReply(
        id=doc.id,
        version=doc.version,
        rules=doc.rules,
        deal=doc.deal,
        setup=str(game.setup.as_entered()) if game.setup else None,
        has_guesses=bool(game.setup and game.setup.guessed),
        legal=game.legal_moves(),
        view=GameView(**_parts(view), open_reserves=isinstance(rules, Osmosis) and rules.peek),
        about=_about(rules),
        kind=doc.kind,
        practice=doc.is_practice,
        date=doc.date,
        level=doc.level,
        played=doc.progress.played,
        length=len(doc.progress.line),
        steps=doc.progress.steps,
        home=doc.home,
        last_home=_last_home(game.moves, view),
        score=score,
        timed_score=with_time(rules.id, score, doc.seconds, game.is_won),
        seconds=doc.seconds,
        undos=doc.undos,
        hints=doc.hints,
        helped=doc.helped,
        quick=doc.quick,
        replaced=doc.is_replaced,
        result=doc.outcome,
        won=game.is_won,
        stuck=(stuck := game.is_seen_stuck),
        last_choice=_last_choice(game) if stuck else None,
        can_finish=bool(guidance.finish(doc.exercise, game)),
        can_draw_on=shortcuts.can_draw_on(game),
        has_quick_play=has_quick_play(doc),
        is_redeal_free=shortcuts.is_redeal_free(game),
        next_safe=shortcuts.next_safe(rules, game.position),
        suits=() if doc.exercise or is_first_deal(game) else suit_options(game),
        is_first_deal=is_first_deal(game),
        card_to_try=card_to_try(game),
        exercise=guidance.briefing(doc.exercise, game) if doc.exercise else None,
        memory=game.memory(),
    )


def _last_home(moves: Sequence[Move], view: View) -> Card | None:
    home = {card for pile in view.piles if pile.kind == "foundation" for card in pile.cards}
    return next((move[:2] for move in reversed(moves) if move[:2] in home), None)


def review_reply(
    review: Review, game: GameReply, next_step: int | None, loss: Loss | None
) -> ReviewReply:
    next_step = next_step if review.outcome == "unknown" else None
    remedy = remedy_for(loss, RULE_SETS[game.rules])
    return ReviewReply(
        **_parts(review),
        game=game,
        next_step=next_step,
        last_step=LAST_STEP,
        loss=loss,
        remedy=remedy,
    )


def _last_choice(game: Game) -> int | None:
    """The latest position that is not stuck, and in which a card can be played."""
    rules, positions = game.rule_set, game.positions
    for played in reversed(range(len(positions))):
        has_play = set(rules.legal_moves(positions[played])) - set(STOCK_MOVES)
        if has_play and not rules.is_stuck(positions[played]):
            return played
    return None


def has_quick_play(doc: GameDocument) -> bool:
    """False if passes are limited, since every draw is then a choice, and in exercises."""
    return not (RULE_SETS[doc.rules].passes or doc.exercise)


def _about(rules: Rules) -> About:
    names = rules.family, rules.game, rules.variant, rules.title
    return About(*names, rules.scoring, rules.family in TAUGHT)


def _parts(whole: Any) -> dict[str, Any]:
    return {field.name: getattr(whole, field.name) for field in fields(whole)}
