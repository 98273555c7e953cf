"""Print what a build of the solver answers, with mypy and its runtime out of reach."""

import json
import sys
from dataclasses import astuple

sys.modules.update(dict.fromkeys(["librt", "mypy", "mypy_extensions", "mypyc"]))


def answers():
    from osmosis import Game, hint, solve
    from osmosis.analysis.columns.kernel import search
    from osmosis.analysis.columns.numbering import table_of
    from osmosis.analysis.osmosis.kernel import worlds
    from osmosis.analysis.osmosis.kernel.layout import decide
    from osmosis.analysis.osmosis.numbering import layout_of
    from tests.efforts import SMALL

    for rules in ("osmosis", "osmosis-3", "osmosis-3-strict"):
        for deal in (*range(1, 5), 47269):
            game = Game(rules, deal)
            layout = layout_of(game.rule_set, game.position)
            yield [astuple(solve(game, budget)) for budget in (0, 50, 800)]
            yield decide(layout, 800).positions
            yield worlds.winning_orders(layout, b"\1\2", b"\1\0", 200)
            yield worlds.most_home(layout, b"\1\2", b"\1\0", 200)
        game = Game(rules, 23)
        while move := hint(game, SMALL).move:
            game.play(move)
        yield " ".join(game.moves)
    for rules in ("canfield", "klondike", "klondike-3"):
        game = Game(rules, 23)
        while len(game.moves) < 45 and (move := hint(game, SMALL).move):
            game.play(move)
        yield " ".join(game.moves)
    for rules in ("canfield", "klondike", "klondike-3"):
        for deal in (1, 3, 31):
            game = Game(rules, deal)
            solution = solve(game, 1_500)
            positions = search.decide(table_of(game.rule_set, game.position), 1_500).positions
            yield [solution.verdict, " ".join(solution.moves), solution.reason, positions]
    game = Game("canfield", 3369)  # long enough a search to ask the easier game
    finding = search.decide(table_of(game.rule_set, game.position), 30_000)
    yield [finding.outcome, finding.positions]


if __name__ == "__main__":
    print(*map(json.dumps, answers()), sep="\n")
