"""The options that several commands share, and the game that they name."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from osmosis.cli.deck_file import read_deal
from osmosis.engine.catalog import DEFAULT_RULES, RULE_SETS, find_rules
from osmosis.engine.errors import BadInput
from osmosis.engine.game import Game
from osmosis.engine.rules import Rules

Deal: TypeAlias = Annotated[
    str | None, typer.Argument(metavar="DEAL", help="A deal number.", show_default=False)
]
Deck: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Instead of a number, 52 cards like 7H, 10h or TH: in dealing order, or pile by pile"
        " as `osmosis deal` prints them. - reads input.",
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


def dealt(rules: str | None, deal: str | None, deck: Path | None) -> Game:
    if deck is None:
        return Game(chosen_rules(rules).id, deal)
    if deal is not None:
        raise BadInput("Give a deal number or a deck, not both")
    return read_deal(deck, None if rules is None else chosen_rules(rules))
