"""Find the weights of the coach of Canfield and Klondike by self-play, and write weights.py.

The weights start at nothing. After each game, the worth of every table that was aimed for is moved
towards that of the next, and of the last towards the result: temporal-difference learning, with a
step for each weight that shrinks as it is corrected (AdaGrad). The result is 1 for a win and 0 for
a loss or, under a limit on passes, the number of cards home.
"""

import argparse
import textwrap
from itertools import islice
from math import exp, sqrt
from pathlib import Path

from osmosis.analysis.columns.analyst import ANALYST
from osmosis.analysis.columns.kernel.cardsets import CARDS, EVERY_CARD
from osmosis.analysis.columns.kernel.evaluator import (
    FEATURES,
    LIMITED_FEATURES,
    Evaluator,
    features,
)
from osmosis.analysis.columns.kernel.known import FACE_DOWN, UNSEEN, Known
from osmosis.analysis.columns.kernel.planner import plan
from osmosis.analysis.columns.knowledge import known_table
from osmosis.analysis.columns.weights import WEIGHTS
from osmosis.analysis.kernel.bits import count
from osmosis.engine.deals import shuffled
from osmosis.engine.games.columns import ColumnRules

WEIGHTS_FILE = Path(__file__).parents[1] / "src/osmosis/analysis/columns/weights.py"
FIRST_DEAL = 500_001
TABLES = 100  # for each plan: far fewer than a hint's, for the sake of more games
STEP = 0.04
CARRY = 0.4  # how much of a later table's target is passed back, in place of its worth

_HIDE_FACE_DOWN = bytes(range(FACE_DOWN)).ljust(256, bytes([FACE_DOWN + UNSEEN]))


def as_known(rules: ColumnRules, table: Known) -> Known:
    """What a player knows of a table. With no limit on passes, that includes the stock."""
    columns = [column.translate(_HIDE_FACE_DOWN) for column in table.columns]
    reserve = table.reserve[-1:].rjust(len(table.reserve), bytes([UNSEEN]))
    talon, waste, redeals = table.talon, table.waste, table.redeals
    if redeals + 1 == rules.passes:
        talon = talon[:waste].ljust(len(talon), bytes([UNSEEN]))
    piles = columns, reserve, talon
    return Known(table.is_canfield, table.draw, *piles, waste, table.home, table.buried, redeals)


def play(rules: ColumnRules, deal: int, evaluator: Evaluator) -> tuple[list[Known], int]:
    """The tables aimed for in a game, each until a card turned up, and the cards it got home."""
    table = known_table(rules, rules.deal(shuffled(deal)))
    aims: list[Known] = []
    while True:
        while safe := table.safe_step():
            table = table.after(safe)
        start = aim = as_known(rules, table)
        steps = plan(start, evaluator, TABLES)
        for step in steps:
            aim = aim.after(step)
            if table.buried == start.buried:
                table = table.after(step)
        if not steps and rules.passes and (turned := table.turned()):
            table, aim = turned, start.turned() or start
        elif not steps or aim.home == EVERY_CARD:
            return aims, count(aim.home)
        aims.append(aim)


def kinds_of_feature(rules: ColumnRules) -> dict[str, int]:
    return LIMITED_FEATURES if rules.passes else FEATURES


def trained(rules: ColumnRules, games: int) -> list[int]:
    size = sum(kinds_of_feature(rules).values())
    weights, corrections, evaluator = [0.0] * size, [1.0] * size, Evaluator([0] * size)
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        aims, home = play(rules, deal, evaluator)
        target = float(home if rules.passes else home == CARDS)
        for aim in reversed(aims):
            found = features(aim)
            least, most = (int(count(aim.home)), CARDS) if rules.passes else (0, 1)
            share = 1 / (1 + exp(-sum(weights[feature] for feature in found)))
            error = (target - least) / (most - least) - share
            for feature in found:
                corrections[feature] += error * error
                weights[feature] += STEP * error / sqrt(corrections[feature])
            target = CARRY * target + (1 - CARRY) * (least + share * (most - least))
        evaluator = Evaluator([round(1000 * weight) for weight in weights])
    return evaluator.weights


def written(weights: dict[ColumnRules, list[int]]) -> str:
    lines = ['"""Written by tools/train_coach.py. A paragraph for each kind of feature."""']
    lines += ["", "WEIGHTS = {"]
    for rules, numbers in weights.items():
        rest, sizes = map(str, numbers), kinds_of_feature(rules).values()
        text = "\n\n".join(textwrap.fill(" ".join(islice(rest, size)), 92) for size in sizes)
        lines += [f'    "{rules.id}": """', textwrap.indent(text, " " * 8), '    """,']
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", help="train these alone, and keep the other weights")
    parser.add_argument("--games", type=int, default=6_000, help="for each rule set")
    asked = parser.parse_args()
    weights = {}
    for rules in ANALYST.rule_sets:
        if asked.rules and rules.id not in asked.rules:
            weights[rules] = list(map(int, WEIGHTS[rules.id].split()))
        else:
            weights[rules] = trained(rules, asked.games)
            print(f"{rules.id}: trained on {asked.games:,} games", flush=True)
    WEIGHTS_FILE.write_text(written(weights))


if __name__ == "__main__":
    main()
