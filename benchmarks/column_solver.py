"""How many deals of Canfield and Klondike `osmosis.solve` decides, and in how long on one core."""

import argparse
from collections import Counter
from statistics import fmean, median
from time import process_time

from benchmarks.solver import peak_megabytes
from osmosis import Game, Verdict, solve
from osmosis.analysis.kernel import COMPILED

COLUMN_RULES = ("klondike", "klondike-3", "klondike-vegas", "klondike-3-vegas", "canfield")


def measure(rules: str, deals: int, budget: int) -> None:
    verdicts: Counter[Verdict] = Counter()
    seconds, lengths = [], []
    for deal in range(1, deals + 1):
        start = process_time()
        solution = solve(Game(rules, deal), budget)
        seconds.append(process_time() - start)
        verdicts[solution.verdict] += 1
        lengths += [len(solution.moves)] * bool(solution.moves)
    print(
        f"{rules}: {verdicts[Verdict.WINNABLE]} winnable, {verdicts[Verdict.UNWINNABLE]} not,"
        f" {1 - verdicts[Verdict.UNKNOWN] / deals:.1%} decided in {sum(seconds):.0f} s;"
        f" median {median(seconds) * 1000:.0f} ms, slowest {max(seconds):.1f} s;"
        f" lines average {fmean(lengths or [0]):.0f} moves"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=COLUMN_RULES)
    parser.add_argument("--deals", type=int, default=500, help="solve deals 1 to this")
    parser.add_argument("--budget", type=int, default=400_000, help="positions for each")
    asked = parser.parse_args()
    print(f"Deals 1-{asked.deals:,}, {'compiled' if COMPILED else 'interpreted'}, in CPU time")
    for rules in asked.rules:
        measure(rules, asked.deals, asked.budget)
    print(f"Peak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
