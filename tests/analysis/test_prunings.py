"""The search, and each shortcut that it takes, against plain search."""

import random
from collections import Counter
from functools import cache

import pytest

from osmosis import Game, solve
from osmosis.analysis.osmosis.evaluator import is_in_step
from osmosis.analysis.osmosis.kernel import worlds
from osmosis.analysis.osmosis.kernel.layout import ORDERS, Attempt
from osmosis.analysis.osmosis.kernel.search import WON, Budget
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import find_rules
from osmosis.engine.talon import Talon
from tests.analysis import plain
from tests.analysis.plain import DRAWING_RULES, game_at, played

POSITIONS = list(plain.late_positions(400))
most_home = cache(plain.most_home)


@pytest.fixture(params=DRAWING_RULES[1:])
def rules(request):
    return find_rules(request.param)


def attempt_at(rules, position):
    return Attempt(layout_of(rules, position), ORDERS[4][0], 52, Budget(10**6))


@pytest.mark.parametrize("rules_id", DRAWING_RULES)
def test_late_positions_get_the_verdicts_of_plain_search(rules_id):
    verdicts = Counter()
    for position in POSITIONS:
        game = game_at(rules_id, position)
        solution = solve(game)
        winnable = most_home(game.rule_set, position) == 52
        assert solution.verdict == ("winnable" if winnable else "unwinnable"), position
        assert played(game, solution.moves).is_won == winnable
        verdicts[winnable] += 1
    assert min(verdicts[True], verdicts[False]) > 30


@pytest.mark.parametrize("rules_id", DRAWING_RULES)
def test_an_early_position_is_winnable_just_when_some_next_card_leaves_it_so(rules_id):
    """Plain search cannot finish these, where the order of the suits is still open."""
    chance, split = random.Random(1), 0
    for deal in range(1, 60):
        game = Game(rules_id, deal)
        rules, position = game.rule_set, game.position
        while position.cards_home < 20 and not rules.is_stuck(position):
            aheads = rules.drawing_on(position)
            nexts = [rules.after(p, play.move) for p in aheads for play in rules.plays(p)]
            verdicts = {verdict_of(rules, after) for after in nexts}
            assert (verdict_of(rules, position) == "winnable") == ("winnable" in verdicts), deal
            if "winnable" not in verdicts:
                break
            split += len(verdicts) == 2
            position = chance.choice(nexts)
    assert split > 10


def test_a_reserve_card_never_hurts(rules):
    plays = [(p, play) for p in POSITIONS for play in rules.plays(p) if play.source != "waste"]
    assert len(plays) > 100
    for position, play in plays:
        assert most_home(rules, rules.after(position, play.move)) == most_home(rules, position)


def test_the_last_card_never_hurts_at_the_start_of_a_pass(rules):
    tried = 0
    for position in POSITIONS:
        if position.talon.stock and len(position.talon.waste) % 3 == 0:
            end = next(ahead for ahead in rules.drawing_on(position) if not ahead.talon.stock)
            if (last := position.talon.stock[-1]) in rules.legal_moves(end):
                assert most_home(rules, rules.after(end, last)) == most_home(rules, position)
                tried += 1
    assert tried > 20


def test_a_pass_in_step_is_worth_a_new_pass_and_others_can_be_worth_more(rules):
    gains = Counter()
    for position in POSITIONS:
        talon = position.talon
        new_pass = position.with_talon(Talon(talon.waste + talon.stock))
        gains[is_in_step(rules, talon)] += most_home(rules, position) != most_home(rules, new_pass)
    assert gains[True] == 0 < gains[False]


def test_the_bound_holds_every_card_that_can_go_home(rules):
    cuts = 0
    for position in POSITIONS:
        attempt = attempt_at(rules, position)
        bound = attempt.search.within_reach(attempt.home, attempt.talon, attempt.layout.waste)
        if bound.bit_count() < 52:
            cuts += 1
            ever_home = {
                card
                for p in plain.reachable(rules, position)
                for row in p.foundations
                for card in row
            }
            assert all(bound >> n & 1 for n in numbering_of(position.foundations).encode(ever_home))
    assert cuts > 50


@pytest.mark.parametrize("cards", [1, 2, 6])
def test_easing_the_back_of_the_talon_changes_no_verdict(rules, cards):
    cuts = 0
    for position in POSITIONS:
        attempt = attempt_at(rules, position)
        eased = attempt.search.ease(cards)
        eased.ease(cards)
        assert (attempt.outcome() == WON) == (most_home(rules, position) == 52), position
        cuts += bool(eased.lost)
    assert cuts > 10


def test_the_most_cards_that_can_go_home_are_found(rules):
    for position in POSITIONS:
        layout = layout_of(rules, position)
        assert worlds.most_home(layout, b"", b"", 10**6) == most_home(rules, position)
