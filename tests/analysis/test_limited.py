"""The analysis under a limit on passes. test_column_solver.py has the plain search for Vegas."""

from collections import Counter
from random import Random

import pytest

from osmosis import Game, hint, solve
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import find_rules
from tests.analysis import plain
from tests.analysis.endings import ending
from tests.analysis.plain import game_at, played
from tests.efforts import SMALL
from tests.engine.tables import table, up_to

VEGAS = ["klondike-vegas", "klondike-3-vegas"]


def late_positions(count):
    chance = Random(5)
    for position in plain.late_positions(count):
        yield position.with_talon(position.talon._replace(redeals=chance.choice((0, 0, 1, 2))))


def test_limited_osmosis_is_decided_as_by_a_plain_search_and_needs_no_budget():
    rules, found = find_rules("osmosis-limited"), Counter()
    for position in late_positions(150):
        solution = solve(game := game_at(rules.id, position), 0)
        wins = plain.most_home(rules, position) == 52
        assert solution.verdict == ("winnable" if wins else "unwinnable")
        assert played(game, solution.moves).is_won == wins
        unlimited = position.with_talon(position.talon._replace(redeals=None))
        found[wins, verdict_of(find_rules("osmosis"), unlimited)] += 1
    assert min(found[True, "winnable"], found[False, "winnable"]) > 10


@pytest.mark.parametrize("rules_id", VEGAS)
def test_a_vegas_position_can_be_won_just_when_one_after_a_legal_move_can(rules_id):
    rules, chance, found = find_rules(rules_id), Random(6), Counter()
    for _ in range(200):
        position = ending(rules, chance, chance.randint(16, 28))
        afters = {verdict_of(rules, rules.after(position, m)) for m in rules.legal_moves(position)}
        assert (verdict_of(rules, position) == "winnable") == ("winnable" in afters)
        found[len(afters)] += 1
    assert found[2] > 3


def test_the_limit_alone_loses_a_few_deals_of_osmosis():
    lost = [
        deal
        for deal in range(1, 2001)
        if solve(Game("osmosis", deal)).verdict != solve(Game("osmosis-limited", deal)).verdict
    ]
    assert len(lost) == 8


def coached(game):
    while move := hint(game, SMALL._replace(worlds_in_draw_one=12, plan_tables=100)).move:
        yield move
        game.play(move)


def test_the_coach_of_osmosis_draws_past_no_safe_card_and_wins_peek():
    for deal in (1, 3, 4):
        game = Game("peek-limited", deal)
        assert all(move in (game.view().safe or [move]) for move in coached(game))
        assert game.is_won


def test_the_coach_of_vegas_keeps_a_card_for_the_stock_and_cashes_it_in_at_the_end():
    game = table("klondike-vegas", home=up_to("4H"), columns="5H", stock="9C 9D")
    assert list(coached(game)) == ["draw", "draw", "5H"]
