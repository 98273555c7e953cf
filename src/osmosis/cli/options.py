"""The options that several commands share, and the game that they name."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from osmosis.cli.files import read_deck
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.game import Game

Deal: TypeAlias = Annotated[
    str | None, typer.Argument(metavar="DEAL", help="A deal number.", show_default=False)
]
Deck: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Instead of a number, 52 cards in dealing order, like 7H, 10h or TH. - reads input.",
    ),
]
RulesId: TypeAlias = Annotated[
    str, typer.Option("--rules", metavar="RULES", help=f"One of {', '.join(RULE_SETS)}.")
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def dealt(rules: str, deal: str | None, deck: Path | None) -> Game:
    return Game(rules.lower(), deal, read_deck(deck) if deck else None)
