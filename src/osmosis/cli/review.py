"""`osmosis review`: the move that lost a recorded game."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from osmosis.cli.files import read_text
from osmosis.cli.options import AsJson
from osmosis.engine.record import read_record

_Record = Annotated[
    Path, typer.Argument(metavar="FILE", help="A game record from the page. - reads input.")
]


def review(file: _Record, as_json: AsJson = False) -> None:
    """Review a game: whether it could be won, and where it was lost."""
    from rich.text import Text

    from osmosis.analysis.review import review as review_of
    from osmosis.cli.printing import moves_by_pass, passes, print_json, print_report, timeline

    game = read_record(read_text(file))
    findings = review_of(game)
    if as_json:
        print_json(game, moves=game.moves, **asdict(findings))
        return
    point = findings.turning_point
    words = Text(findings.summary, "bold")
    if findings.cause:
        words.append(f"\n{findings.cause.text}", "not bold")
    if point:
        words.append(f"\n{point.explanation}", "not bold")
    for key in findings.key_moves:
        words.append(f"\nMove {key.number}: {key.explanation}", "not bold")
    print_report(
        game,
        words,
        passes(findings.cause) if findings.cause else None,
        timeline(findings.winnable),
        moves_by_pass(game.moves, point.number - 1 if point else None) if game.moves else None,
    )
