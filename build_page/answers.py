"""Print what a build of the solvers answers, with mypy and its runtime out of reach.

Every build must print answers.txt. After a change to a search or a coach, record it again:

    python build_page/answers.py > build_page/answers.txt
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import astuple
from typing import cast

sys.modules.update(dict.fromkeys(["librt", "mypy", "mypy_extensions", "mypyc"]))  # type: ignore[arg-type]


def answers() -> Iterator[object]:
    from osmosis import Game, hint, solve
    from osmosis.analysis.columns.kernel import search
    from osmosis.analysis.columns.numbering import table_of
    from osmosis.analysis.effort import Effort
    from osmosis.analysis.osmosis.kernel import worlds
    from osmosis.analysis.osmosis.kernel.layout import decide
    from osmosis.analysis.osmosis.numbering import layout_of
    from osmosis.engine.games.columns import ColumnRules
    from osmosis.engine.games.osmosis import Osmosis

    quick = Effort(50_000, 100, 12, 1_500, 500)
    for rules in ("osmosis", "osmosis-3", "osmosis-3-strict"):
        for deal in (*range(1, 5), 47269):
            game = Game(rules, deal)
            layout = layout_of(cast(Osmosis, game.rule_set), game.position)
            yield [astuple(solve(game, budget)) for budget in (0, 50, 800)]
            yield decide(layout, 800).positions
            yield worlds.winning_orders(layout, b"\1\2", b"\1\0", 200)
            yield worlds.most_home(layout, b"\1\2", b"\1\0", 200)
        game = Game(rules, 23)
        while move := hint(game, quick).move:
            game.play(move)
        yield " ".join(game.moves)
    for rules in ("canfield", "klondike", "klondike-3"):
        game = Game(rules, 23)
        while len(game.moves) < 45 and (move := hint(game, quick).move):
            game.play(move)
        yield " ".join(game.moves)
    for rules in ("canfield", "klondike", "klondike-3"):
        for deal in (1, 3, 31):
            game = Game(rules, deal)
            solution = solve(game, 1_500)
            positions = search.decide(
                table_of(cast(ColumnRules, game.rule_set), game.position), 1_500
            ).positions
            yield [solution.verdict, " ".join(solution.moves), solution.reason, positions]
    game = Game("canfield", 3369)  # long enough a search to ask the easier game
    finding = search.decide(table_of(cast(ColumnRules, game.rule_set), game.position), 30_000)
    yield [finding.outcome, finding.positions]


if __name__ == "__main__":
    print(*map(json.dumps, answers()), sep="\n")
