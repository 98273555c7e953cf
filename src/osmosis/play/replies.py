"""A game as the API shows it: the view, and never the position."""

import datetime
from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic cannot read Python 3.11's own

from osmosis.analysis.solver import can_solve
from osmosis.engine import shortcuts
from osmosis.engine.moves import Move
from osmosis.engine.rules import Rules
from osmosis.engine.view import Memory, View
from osmosis.store.saved import Kind, Level, Saved


class About(TypedDict):
    family: str
    game: str
    variant: str
    title: str
    solvable: bool


class GameReply(TypedDict):
    id: str
    version: int
    rules: str
    deal: str | None
    legal: list[Move]
    view: View
    about: About
    kind: Kind
    date: datetime.date | None
    level: Level
    played: int
    length: int
    home: int
    seconds: int
    undos: int
    hints: int
    helped: bool
    replaced: bool
    won: bool
    stuck: bool
    can_finish: bool
    can_draw_on: bool
    memory: NotRequired[Memory]


def about(rules: Rules) -> About:
    return About(
        family=rules.family,
        game=rules.game,
        variant=rules.variant,
        title=rules.title,
        solvable=can_solve(rules),
    )


def game_reply(saved: Saved, with_memory: bool) -> GameReply:
    game = saved.game
    line, played, _, _ = game.progress()
    reply = GameReply(
        id=saved.id,
        version=saved.version,
        rules=game.rules,
        deal=saved.deal,
        legal=game.legal_moves(),
        view=game.view(),
        about=about(game.rule_set),
        kind=saved.kind,
        date=saved.date,
        level=saved.level,
        played=played,
        length=len(line),
        home=game.position.cards_home,
        seconds=saved.seconds,
        undos=saved.undos,
        hints=saved.hints,
        helped=saved.helped,
        replaced=saved.is_replaced,
        won=game.is_won,
        stuck=game.is_seen_stuck,
        can_finish=bool(shortcuts.finish(game)),
        can_draw_on=shortcuts.can_draw_on(game),
    )
    if with_memory:
        reply["memory"] = game.memory()
    return reply
