"""`osmosis solve`: whether a deal or a position can be won, and how."""

from dataclasses import asdict
from typing import Annotated

import typer

from osmosis.cli.options import AsJson, Deal, Deck, RulesId, dealt
from osmosis.engine.errors import BadInput

_Budget = Annotated[
    int | None,
    typer.Option(
        "--budget", metavar="N", min=0, help="Give up after N positions.", show_default="no limit"
    ),
]


def solve(
    number: Deal = None,
    rules: RulesId = None,
    deck: Deck = None,
    budget: _Budget = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal or a table can be won, and how."""
    from rich.text import Text

    from osmosis.analysis import solver
    from osmosis.analysis.analyst import Verdict
    from osmosis.analysis.chances import chances_of
    from osmosis.cli.printing import board_parts, moves_by_pass, print_json, print_report

    if number is None and deck is None:
        raise BadInput("Name a deal, as in `osmosis solve 617`, or give --deck FILE")
    game, setup = dealt(rules, number, deck)
    board = board_parts(setup) if deck else ()  # cards listed in another order give another board
    if setup.unseen:
        found = chances_of(setup, budget)
        if as_json:
            print_json(game, **asdict(found) | {"ways": str(found.ways)})
        else:
            best = found.move and f"Best move: {found.advice}"
            print_report(game, *board, Text(found.summary, "bold"), found.reason or best)
        return
    solution = solver.solve(game, budget)
    if as_json:
        print_json(game, **asdict(solution))
    elif solution.verdict == Verdict.WINNABLE:
        verdict = Text.assemble(("Winnable", "bold green"), f", in {len(solution.moves)} moves:")
        print_report(game, *board, verdict, moves_by_pass(solution.moves))
    elif solution.verdict == Verdict.UNWINNABLE:
        reason = solution.reason or "No order of play brings all 52 cards home."
        print_report(game, *board, Text.assemble(("Unwinnable", "bold red"), f". {reason}"))
    else:
        reason = "The search reached its limit before there was an answer."
        print_report(game, *board, Text.assemble(("Unknown", "bold yellow"), f". {reason}"))
