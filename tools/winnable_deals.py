"""Prove the listed deals of Klondike and Canfield, by solving each and replaying its line."""

import argparse
import sys
import textwrap
from pathlib import Path

from osmosis import Game, Verdict, solve
from osmosis.analysis.columns import winnable_marks
from osmosis.analysis.columns.analyst import ANALYST
from osmosis.analysis.columns.winnable import FIRST_DEAL, marks_of, winnable_deals
from osmosis.analysis.solver import verdict_of

# Small enough that a review in the browser can decide the deal. Harder ones are passed over.
_BUDGET = 5_000
_HEADING = '"""Written by `python -m tools.winnable_deals --extend N`. `winnable` reads it."""\n'


def is_proved(rules_id: str, deal: int) -> bool:
    game = Game(rules_id, deal)
    for move in solve(game).moves:
        game.play(move)
    return game.is_won


def prove(every: int) -> bool:
    failed = False
    for rules in ANALYST.rule_sets:
        deals = winnable_deals(rules)[::every]
        unproved = [deal for deal in deals if not is_proved(rules.id, deal)]
        print(f"{rules.id}: {len(deals) - len(unproved):,} of {len(deals):,} proved", *unproved)
        failed |= bool(unproved)
    return not failed


def extend(size: int) -> None:
    """Sift on until each list holds `size` deals. Marks that are already there stay as they are."""
    entries = []
    for rules in ANALYST.rule_sets:
        marks = marks_of(rules.id)
        while marks.count("1") < size or len(marks) % 8:
            deal = FIRST_DEAL + len(marks)
            is_won = verdict_of(rules, Game(rules.id, deal).position, _BUDGET) is Verdict.WINNABLE
            marks += "01"[is_won]
        digits = int(marks, 2).to_bytes(len(marks) // 8).hex()
        lines = textwrap.indent(textwrap.fill(digits, 88), " " * 8)
        entries.append(f'    "{rules.id}": """\n{lines}\n    """,\n')
    Path(winnable_marks.__file__).write_text(f"{_HEADING}\nMARKS = {{\n{''.join(entries)}}}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="prove one deal in N")
    parser.add_argument("--extend", type=int, metavar="N", help="instead, list N deals of each")
    asked = parser.parse_args()
    if asked.extend:
        extend(asked.extend)
    elif not prove(asked.every):
        sys.exit(1)


if __name__ == "__main__":
    main()
