"""The kind of a loss, a deal's difficulty and the rules of thumb."""

from collections import Counter
from random import Random

import pytest

from osmosis import Game, odds, solve
from osmosis.analysis.difficulty import difficulty
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.losses import loss_of
from osmosis.analysis.osmosis.rules_of_thumb import Table, lessons_rules
from osmosis.analysis.players import lessons_win
from osmosis.analysis.review import review
from osmosis.engine.games.osmosis import suit_picked
from tests.lines import on_the_way


def careless(rules, deal):
    game = Game(rules, deal)
    while not (game.is_won or game.is_stuck):
        game.play(game.legal_moves()[0])
    return game


def test_a_loss_is_named_as_its_review_finds_it():
    kinds = Counter()
    for game in (careless("osmosis-3", deal) for deal in range(1, 51)):
        if game.is_won:
            continue
        found = review(game)
        kind, point = loss_of(game, found), found.turning_point
        kinds[kind] += 1
        assert (kind == "unwinnable") == (point is None)
        if point:
            picks = suit_picked(game.positions[point.number - 1], point.move)
            mistake = "suit-pick" if picks and not found.cause.is_hidden else "hidden-card"
            assert kind == (mistake if point.blame == "mistake" else "bad-luck")
    assert set(kinds) == {"unwinnable", "bad-luck", "suit-pick", "hidden-card"}


def test_a_pick_whose_cause_is_a_hidden_card_is_filed_as_one():
    found = review(game := careless("osmosis-3", 32))
    assert "starting diamonds" in found.summary
    assert (loss_of(game, found), found.cause.out_of_reach) == ("hidden-card", "AD")


@pytest.mark.parametrize("rules", ["osmosis", "klondike"])
def test_a_game_that_could_still_be_won_was_given_up(rules):
    game = on_the_way(rules, 20)
    assert loss_of(game, review(game)) == "gave-up"


def test_a_search_that_runs_out_blames_nobody():
    game = careless("osmosis-3", 4)
    assert loss_of(game, review(game, EFFORT._replace(positions=2))) == "undecided"


def test_the_lessons_rules_win_easy_deals_more_often_than_hard_ones():
    won = {"easy": [], "medium": [], "hard": []}
    for deal in range(1, 81):
        if solve(Game("osmosis", deal)).verdict == "winnable":
            won[difficulty("osmosis", deal)].append(lessons_win(Game("osmosis", deal)))
    assert sum(won["easy"]) / len(won["easy"]) > sum(won["hard"]) / len(won["hard"])


def test_the_lessons_rules_beat_the_first_legal_card():
    ours, careless = (odds(name, "osmosis-3", range(1, 151)) for name in ("lessons", "first-legal"))
    assert ours.won > 2 * careless.won


def test_no_rule_of_thumb_uses_where_a_face_down_card_lies():
    chance, rules = Random(1), Game("osmosis-3").rule_set
    player = lessons_rules(rules)
    for deal in range(1, 11):
        for position in player.play(rules, Game(rules.id, deal).position):
            if (table := Table(rules, position)).options:
                cards = iter(chance.sample(sorted(table.face_down), len(table.face_down)))
                piles = tuple((*(next(cards) for _ in p[:-1]), *p[-1:]) for p in position.reserves)
                other = Table(rules, position._replace(reserves=piles))
                assert player.choice(other) == player.choice(table)
