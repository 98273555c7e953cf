from copy import copy

import pytest

from osmosis import Game, solve
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.shortcuts import can_draw_on, draw_on, finish, send_home
from tests.engine.tables import played, rest_of_pack, table, up_to
from tests.lines import WINNING_LINES, on_the_way


def test_drawing_on_stops_at_the_next_playable_card():
    game = table("osmosis", home="7H", reserves="9H", stock="2C 3C 4H 5H")
    assert draw_on(game) == ["draw"] * 3


def test_drawing_on_passes_the_card_on_top_and_goes_through_a_redeal():
    game = table("osmosis", home="7H", waste="2C 3H 4H", stock="5C")
    assert draw_on(game) == ["draw", "redeal", "draw", "draw"]


def test_drawing_on_with_nothing_to_find_goes_once_round():
    game = table("osmosis", home="7H", waste="2C", stock="3C 4C")
    played(game, " ".join(draw_on(game)))
    assert (game.position.talon.waste, game.is_seen_stuck) == (("2C",), True)


def test_drawing_on_finds_cards_for_the_columns():
    game = table("klondike", columns="8S", stock="2C 7H 3C")
    assert draw_on(game) == ["draw"] * 2


@pytest.mark.parametrize(("rules", "draws"), [("osmosis", 6), ("osmosis-3", 1)])
def test_in_threes_it_stops_at_a_card_that_a_reserve_card_would_let_in(rules, draws):
    game = table(rules, home="7H | 7C", reserves="9H", stock="2C 3C 9C 4C 5C 2H")
    assert draw_on(game) == ["draw"] * draws


@pytest.mark.parametrize(("rules", "draws"), [("osmosis-3", 2), ("peek-3", 1)])
def test_where_it_stops_gives_no_hidden_card_away(rules, draws):
    game = table(rules, home="7H | 7C", reserves="9H 8H", stock="2C 3C 9C 4C 5C 2H")
    assert draw_on(game) == ["draw"] * draws


def test_in_threes_it_finds_a_card_that_only_the_next_pass_brings():
    game = table("osmosis-3", home="7H", waste="2C", stock="3C 2H 4C 5C 6C 8C")
    assert draw_on(game) == ["draw", "draw", "redeal", "draw"]


def test_there_is_no_drawing_on_without_a_stock():
    game = table("osmosis", home="7H")
    assert (can_draw_on(game), draw_on(game)) == (False, [])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_finish_is_offered_before_the_end_and_always_wins(rules):
    offered = []
    for played_so_far in range(0, len(WINNING_LINES[rules].moves), 4):
        game = on_the_way(rules, played_so_far)
        if moves := finish(game):
            assert played(game, " ".join(moves)).is_won
            offered.append(played_so_far)
    assert offered
    assert offered[0] > 0


def nearly_home(rules, left, **place):
    home = " | ".join(
        " ".join(card for card in rest_of_pack(left) if card[1] == suit) for suit in "HCSD"
    )
    return table(rules, home=home, **place)


def test_no_finish_is_offered_while_it_would_give_away_a_hidden_card():
    assert finish(nearly_home("osmosis", "2D 3D", reserves="2D 3D")) == []
    assert finish(nearly_home("peek", "2D 3D", reserves="2D 3D")) == ["3D", "2D"]


def test_no_finish_is_offered_in_a_lost_game():
    assert finish(nearly_home("peek", "2S 2D", reserves="2S 2D")) == []


def test_klondike_finishes_once_no_card_lies_face_down_or_in_the_stock():
    home = " | ".join(map(up_to, ["KH", "KC", "KS", "JD"]))
    assert finish(table("klondike", home=home, reserves="KD", columns="QD")) == []
    assert finish(table("klondike", home=home, columns="KD | QD")) == ["QD", "KD"]
    assert (
        finish(table("klondike", home=home, columns="QD", stock="KD")) == []
    )  # it scores in a space


def test_in_klondike_a_safe_card_from_the_waste_earns_all_the_points_that_it_can():
    game = table("klondike", columns="2S", waste="AH")
    assert played(game, " ".join(send_home(game))).score == 15
    assert send_home(table("klondike-vegas", columns="2S", waste="AH")) == ["AH"]


@pytest.mark.parametrize("rules", ["klondike", "klondike-3"])
def test_a_finish_scores_no_less_than_going_on_by_hand(rules):
    line = list(solve(Game(rules, 200019)).moves)
    game, best = Game(rules, 200019), played(Game(rules, 200019), " ".join(line)).score
    scores = []
    for move in line:
        if moves := finish(game):
            scores.append(played(copy(game), " ".join(moves)).score)
        game.play(move)
    assert scores
    assert min(scores) >= best
