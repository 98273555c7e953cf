"""The options that several commands share, and the game that they name."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from osmosis.cli.deck_file import read_deck_file
from osmosis.engine.board import deck_of
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS, find_rules
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.rules import Rules
from osmosis.engine.setup import Setup

Deal: TypeAlias = Annotated[
    str | None, typer.Argument(metavar="DEAL", help="A deal number.", show_default=False)
]
Deck: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Instead of a number, cards like 7H, 10h or TH: all 52 in dealing order, or a table"
        " pile by pile, as dealt or half played, with ?? for an unseen card. - reads input.",
    ),
]
RulesId: TypeAlias = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="RULES",
        help=f"One of {', '.join(RULE_SETS)}.",
        show_default=DEFAULT_RULES,
    ),
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def chosen_rules(rules: str | None) -> Rules:
    return find_rules(DEFAULT_RULES if rules is None else rules.lower())


def dealt(rules: str | None, deal: str | None, deck: Path | None) -> tuple[Game, Setup]:
    """The game, and its table with any unseen cards still unseen."""
    if deck is None:
        game = Game(chosen_rules(rules).id, deal)
        return game, Setup(game.rule_set, game.position)
    if deal is not None:
        raise BadInput("Give a deal number or a deck, not both")
    setup = read_deck_file(deck, None if rules is None else chosen_rules(rules))
    cards = None if setup.unseen else deck_of(setup.rules, setup.position)
    return Game(setup.rules.id, deck=cards) if cards else Game(position=setup), setup
