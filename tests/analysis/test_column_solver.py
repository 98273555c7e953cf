"""A win proves itself by replaying. So it is the losses that are held to a plain search."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from osmosis import Game, solve
from osmosis.analysis.columns import solver
from osmosis.analysis.columns.findings import finding_for
from osmosis.analysis.columns.kernel.budget import Budget
from osmosis.analysis.columns.kernel.search import MOST_POSITIONS, decide
from osmosis.analysis.columns.numbering import table_of
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import find_rules
from tests.analysis.endings import COLUMN_RULES, ending, plainly_winnable, position_of, wandered
from tests.analysis.plain import played

RULE_SETS = [find_rules(rules) for rules in COLUMN_RULES]


def wins(rules, position, line):
    def after(position, move):
        assert move in rules.legal_moves(position)
        return rules.after(position, move)

    return reduce(after, line, position).is_won


@pytest.mark.parametrize("rules", COLUMN_RULES)
def test_deals_are_won_by_lines_that_a_person_can_follow(rules):
    games = [Game(rules, deal) for deal in range(1001, 1016)]
    won = [played(game, line) for game in games if (line := solve(game, 3_000).moves)]
    assert len(won) > 5
    assert all(game.is_won for game in won)
    assert max(len(game.moves) for game in won) < 250


@pytest.mark.parametrize("rules", RULE_SETS, ids=COLUMN_RULES)
def test_endings_are_decided_as_by_a_plain_search(rules):
    chance, found = Random(1), Counter()
    for _ in range(150):
        position = ending(rules, chance, chance.randint(12, 26))
        solution = solver.solve(rules, position, 20_000)
        if solution.verdict == "winnable":
            assert wins(rules, position, solution.moves)
        else:
            found[solution.verdict, plainly_winnable(rules, position, 300)] += 1
    assert found["unwinnable", False] > 3
    assert not found["unwinnable", True]


@pytest.mark.parametrize("rules", RULE_SETS, ids=COLUMN_RULES)
def test_no_legal_move_leads_from_a_loss_to_a_win(rules):
    chance, afters, hopeless = Random(2), [], 0
    for deal in range(1001, 1021):
        position = Game(rules.id, deal).position
        for _ in range(8):
            position = wandered(rules, position, chance, 15)
            if verdict_of(rules, position, 500) == "unwinnable":
                afters += [rules.after(position, move) for move in rules.legal_moves(position)]
                hopeless += table_of(rules, position).is_hopeless(Budget(0))
    assert len(afters) > 50
    assert hopeless
    assert "winnable" not in {verdict_of(rules, after, 2_000) for after in afters}


def test_a_deadlocked_wrap_is_lost_by_a_plain_search():
    rules, chance, found = find_rules("canfield"), Random(3), Counter()
    for _ in range(600):
        position = ending(rules, chance, chance.randint(18, 28))
        if table_of(rules, position).is_hopeless(Budget(0)):
            found[plainly_winnable(rules, position, 300)] += 1
    assert found[False] > 3
    assert not found[True]


def test_a_loose_card_goes_home_on_the_way_to_a_card_that_is_still_covered():
    rules = find_rules("klondike")
    position = position_of(
        "JH | QH JC TD | JD | 4H 3S 2D AC | 8C 7H 6S 5H | 8S | KD",
        "2H AS 6H 4D 3H 5D 7C KS AH 8D 3C 4S 7D TH 7S 2S 6C JS AD 4C",
        "| KH | 6D 9C | QC 9H 8H | QD QS TC 9S | KC | TS 2C 9D 3D 5S 5C",
    )
    assert wins(rules, position, solver.solve(rules, position, 5_000).moves)


def test_some_deals_of_canfield_are_won_only_by_laying_a_card_on_a_base_card():
    game = Game("canfield", 100_069)
    base = game.rule_set.base(game.position)
    assert played(game, solve(game, 100_000).moves).is_won
    covered = {card for at in game.positions for column in at.columns for card in column[:-1]}
    assert base in {card[0] for card in covered}


@pytest.mark.parametrize("rules", COLUMN_RULES)
def test_a_spent_budget_is_unknown(rules):
    game = Game(rules, 1)
    assert [solve(game, budget).verdict for budget in (0, 20)] == ["unknown", "unknown"]
    assert decide(table_of(game.rule_set, game.position), 20).positions == 20
    assert solve(game, 10 * MOST_POSITIONS).verdict == "winnable"


def test_a_loss_names_the_cards_that_nothing_can_take():
    found = solve(Game("klondike", 68), 0)
    assert found.verdict == "unwinnable"
    assert found.reason.startswith("No play can move the face-down queen of spades.")


@pytest.mark.parametrize("order", [1, -1], ids=["small budgets first", "large budgets first"])
def test_what_was_asked_before_changes_no_answer(order):
    for game in (Game("canfield", deal) for deal in range(40 + order, 60, 4)):
        table = table_of(game.rule_set, game.position)
        needed = decide(table, 3_000).positions
        for budget in (0, needed // 2, max(needed - 1, 0), needed, needed + 1, 3_000)[::order]:
            found = finding_for(game.rule_set, game.position, budget)
            afresh = decide(table_of(game.rule_set, game.position), budget)
            assert (found.outcome, found.line) == (afresh.outcome, afresh.line)
