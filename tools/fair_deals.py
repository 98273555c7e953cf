"""Check the listed fair deals of Osmosis and Peek, or list them anew."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, product
from pathlib import Path
from typing import get_args

from osmosis.analysis.levels import Level, is_fair
from osmosis.analysis.osmosis import fair_lists
from osmosis.analysis.osmosis.fair_deals import fair_deals, pack
from osmosis.engine.games.osmosis import VARIANTS, Osmosis

# Each rule set has numbers of its own, so that no game gives another's cards away.
FIRST_NUMBERS = dict(zip(VARIANTS, count(11_000_001, 1_000_000), strict=False))
LISTS: tuple[tuple[Osmosis, Level], ...] = tuple(product(VARIANTS, get_args(Level)))

_HEADING = '"""`python -m tools.fair_deals --write N` writes this, and `fair_deals` reads it."""\n'


def sifted(rules: Osmosis, level: Level) -> Iterator[int]:
    return (deal for deal in count(FIRST_NUMBERS[rules]) if is_fair(rules, deal, level))


def check(every: int) -> bool:
    failed = False
    for rules, level in LISTS:
        deals = fair_deals(rules.id, level)[::every]
        unfair = [deal for deal in deals if not is_fair(rules, deal, level)]
        print(f"{rules.id}, {level}: {len(deals) - len(unfair):,} of {len(deals):,} fair", *unfair)
        failed |= bool(unfair)
    return not failed


def write(lists: list[list[int]]) -> None:
    """In the order of `LISTS`."""
    entries = []
    for (rules, level), deals in zip(LISTS, lists, strict=True):
        first, packed = pack(deals)
        lines = textwrap.indent(textwrap.fill(packed, 88), " " * 8)
        value = f'(\n        {first},\n        """\n{lines}\n        """,\n    )'
        entries.append(f'    ("{rules.id}", "{level}"): {value},\n')
    Path(fair_lists.__file__).write_text(f"{_HEADING}\nPACKED = {{\n{''.join(entries)}}}\n")


def _first(size: int, rules: Osmosis, level: Level) -> list[int]:
    return list(islice(sifted(rules, level), size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="check one deal in N")
    parser.add_argument("--write", type=int, metavar="N", help="instead, list N for each level")
    asked = parser.parse_args()
    if asked.write:
        with ProcessPoolExecutor() as cores:
            jobs = [cores.submit(_first, asked.write, *each) for each in LISTS]
            write([job.result() for job in jobs])
    elif not check(asked.every):
        sys.exit(1)


if __name__ == "__main__":
    main()
