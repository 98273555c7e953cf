"""What hints and reviews say in every rule set: that they agree. tests/meaning checks the words."""

from copy import copy
from functools import cache
from itertools import islice
from random import Random

import pytest

from osmosis import Game, hint
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.lines import to_a_decision
from osmosis.analysis.review import review
from osmosis.analysis.solver import verdict_of
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.moves import card_of
from tests.analysis import plain
from tests.analysis.wording import assert_plain, cards_named
from tests.efforts import SMALL

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)
osmosis_rules = pytest.mark.parametrize(
    "rules", [rules.id for rules in RULE_SETS.values() if rules.family == "osmosis"]
)
QUICK = SMALL._replace(worlds_in_draw_one=12, worlds_in_draw_three=4, plan_tables=60)
BUDGET = 500


def winnable_games(rules):
    games = (Game(rules, deal) for deal in range(1, 2_000))
    return (g for g in games if verdict_of(g.rule_set, g.position, BUDGET) == "winnable")


def following(game):
    while move := hint(game, QUICK).move:
        game.play(move)
        yield move


@cache
def lost_games(rules):
    """Each with its review. They follow the hints for a while, and then move at random."""
    found = []
    for game in islice(winnable_games(rules), 40):
        chance = Random(game.deal)
        list(islice(following(game), chance.randrange(12 if game.position.reserves[1:] else 80)))
        while len(game.moves) < 150 and (moves := game.legal_moves()):
            game.play(chance.choice(moves))
        if verdict_of(game.rule_set, game.position, BUDGET) == "unwinnable":
            reviewed = review(game, QUICK._replace(positions=20_000))
            found += [(game, reviewed)] * (reviewed.outcome == "lost")
        if len(found) == 3:
            break
    assert found
    return found


@every_rule_set
def test_a_reviews_move_loses_where_the_better_one_wins(rules):
    for game, found in lost_games(rules):
        point, rule_set = found.turning_point, game.rule_set
        before = game.positions[point.number - 1]
        ways = (rule_set.after(before, move) for move in (point.move, point.better))
        assert [verdict_of(rule_set, way) for way in ways] == ["unwinnable", "winnable"]


@every_rule_set
def test_a_reviews_answer_is_the_hint_there_unless_the_hint_loses_and_it_says_so(rules):
    for game, found in lost_games(rules):
        point, retry = found.turning_point, copy(game)
        retry.go_to(point.number - 1)
        hinted = to_a_decision(game.rule_set, retry.position, following(retry))
        if "The hints do not find" in point.explanation:
            assert not hinted or verdict_of(game.rule_set, retry.position, BUDGET) != "winnable"
        else:
            assert point.better == hinted[0]
            assert {*cards_named(point.explanation)} & {*map(card_of, hinted)}


@osmosis_rules
def test_every_lost_game_of_osmosis_has_a_cause_that_points_to_cards(rules):
    for _, found in lost_games(rules):
        assert found.cause.deadlocks or found.cause.cards


def losing_moves(rules):
    """Of late positions, where every way of playing can be tried."""
    for start in plain.late_positions(150):
        start = start._replace(
            talon=rules.deal(Game(deal=1).deck).talon._replace(
                stock=start.talon.stock,
                waste=start.talon.waste,
                hand=min(start.talon.hand, rules.draw),
            )
        )
        if verdict_of(rules, start) == "unwinnable":
            yield start, None
            continue
        for move in rules.legal_moves(start):
            if verdict_of(rules, rules.after(start, move)) == "unwinnable":
                yield start, move


@osmosis_rules
def test_the_cards_of_a_cause_never_all_go_home_however_the_game_is_played(rules):
    rules, checked = RULE_SETS[rules], 0
    for before, move in losing_moves(rules):
        cause = solver_for(rules).cause(rules, before, move, 10**6)
        for remark in cause.remarks:
            assert_plain(remark.text)
        after, cards = rules.after(before, move) if move else before, {*cause.cards}
        cards = cards or {card for ring in cause.deadlocks for card in ring}
        for at in plain.reachable(rules, after):
            assert not cards <= {card for row in at.foundations for card in row}, cause.text
            if "never comes up" in cause.text:
                assert cause.out_of_reach not in rules.legal_moves(at)
        if " hides " in cause.text:
            left, taken = (at.talon.rewound.within_reach(rules.draw) for at in (before, after))
            assert cause.out_of_reach in {*left} - {*taken}
        checked += 1
    assert checked


def test_a_loss_in_which_no_one_card_is_out_of_reach_names_those_that_cannot_all_go_home():
    game = plain.played(Game("peek-3", 817), [*["draw"] * 12, "redeal", "draw", "4D"])
    while not game.is_stuck:
        game.play(game.legal_moves()[0])
    assert review(game).cause.cards


def test_a_card_that_is_hidden_either_way_is_not_blamed_on_the_other_move():
    game = Game("osmosis-3", 18)
    for _ in range(20):
        advice = hint(game)
        assert "2 of hearts first would hide the 6 of clubs" not in advice.reason
        game.play(advice.move)
