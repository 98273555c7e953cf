import pytest

from osmosis import Game
from osmosis.engine.scoring import timed_score
from tests.engine.tables import played, table, up_to
from tests.lines import on_the_way


def scores(game, moves):
    return [played(game, move).score for move in moves.split()]


def test_each_kind_of_move_has_its_points_and_undo_takes_them_back():
    game = table("klondike", home="AH", face_down="9D", columns="2H | 3S | 4D", stock="3C AS")
    assert game.score == 0
    assert scores(game, "2H draw 3C-3 draw AS 2H-2 2H-3") == [15, 15, 20, 20, 30, 15, 15]
    game.go_to(3)
    assert game.score == 20


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("klondike", [20, 0, 0, 0, 0]), ("klondike-3", [120, 120, 120, 100, 80])],
)
def test_redeals_cost_points_down_to_none(rules, expected):
    game = table(rules, columns=" ".join(reversed(up_to("QH").split())), stock="5C")
    played(game, up_to("QH"))
    assert [played(game, "draw redeal").score for _ in expected] == expected


@pytest.mark.parametrize("start", ["", "AS", "AS 2S 3S"])
def test_moving_a_card_to_and_fro_earns_nothing_at_any_score(start):
    game = played(table("klondike", home=up_to("5H"), columns="6S | 6C | 3S 2S AS"), start)
    before = game.score
    assert max(scores(game, "5H-1 5H-2 5H-1 5H " * 6)) <= before


def test_vegas_pays_for_the_cards_that_are_home():
    assert Game("klondike-vegas", 1).score == -52
    assert on_the_way("klondike-3-vegas").score == 208
    assert scores(table("klondike-vegas", home="AH", columns="2H | 3S"), "2H 2H-2") == [-42, -47]


@pytest.mark.parametrize("rules", ["osmosis", "peek-limited", "canfield"])
def test_other_games_have_no_score(rules):
    assert Game(rules, 1).score is None


@pytest.mark.parametrize(
    ("seconds", "is_won", "expected"),
    [(9, False, 100), (10, False, 98), (900, False, 0), (30, True, 94), (200, True, 3560)],
)
def test_the_timed_score(seconds, is_won, expected):
    assert timed_score(100, seconds, is_won) == expected
