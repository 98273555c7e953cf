"""A limit on passes."""

from random import Random

import pytest

from osmosis import Game
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.shortcuts import can_draw_on, draw_on, finish, send_home
from tests.engine.strategies import twin_of, wandered
from tests.engine.tables import played, refusal, table, up_to
from tests.engine.test_shortcuts import nearly_home

LIMITED = [rules.id for rules in RULE_SETS.values() if rules.passes]


@pytest.mark.parametrize(
    ("rules", "passes", "draws"),
    [
        ("osmosis-limited", 3, 35),
        ("peek-limited", 3, 35),
        ("klondike-vegas", 1, 24),
        ("klondike-3-vegas", 3, 8),
    ],
)
def test_the_passes_are_counted_down_and_undo_gives_one_back(rules, passes, draws):
    game, shown = Game(rules, 617), []
    while turn := game.position.talon.move:
        shown.append(game.view().passes_left)
        assert game.view().redeals == game.position.talon.redeals
        game.play(turn)
    assert game.moves == ((*["draw"] * draws, "redeal") * passes)[:-1]
    assert (shown[0], shown[-1], game.view().passes_left) == (passes, 1, 0)
    for move in ("draw", "redeal"):
        assert refusal(game, move) == "You have used every pass through the stock"
    game.restart()
    assert game.view().passes_left == passes


@pytest.mark.parametrize("rules", LIMITED)
def test_a_deal_has_the_cards_that_it_has_with_no_limit(rules):
    plain = Game(rules.rpartition("-")[0], 617)
    assert Game(rules, 617).view().piles == plain.view().piles
    assert plain.view().passes_left is None


@pytest.mark.parametrize(("redeals", "stuck"), [(1, False), (0, True)])
def test_no_moves_are_left_once_the_passes_cannot_bring_a_card_back(redeals, stuck):
    place = {"waste": "2H 3C", "stock": "4C", "redeals": redeals}
    assert table("osmosis-limited", home="7H", **place).is_stuck == stuck
    place["waste"] = "5C 6C 2H 3C"
    assert table("klondike-3-vegas", home="AH", columns="9S", **place).is_stuck == stuck


def test_a_card_that_can_go_home_only_after_another_is_taken_back_is_a_move():
    home = " | ".join(map(up_to, ["5H", "4D"]))
    assert not table("klondike-vegas", home=home, columns="6S | 5D 4C | 6D").is_stuck


def test_drawing_on_stops_at_the_end_of_a_pass():
    game = table("osmosis-limited", home="7H", waste="2H 2C", stock="3C 4C")
    assert draw_on(game) == ["draw", "draw"]
    played(game, "draw draw")
    assert (can_draw_on(game), draw_on(game)) == (False, [])


@pytest.mark.parametrize(
    ("rules", "place"),
    [
        ("osmosis-limited", {"home": "7H | 7C", "reserves": "9H", "stock": "2C 9C 4C"}),
        ("klondike-vegas", {"columns": "8S|9H|2C|2S|2D|2H|QD", "stock": "5C KD 4C"}),
        ("klondike-vegas", {"home": up_to("5H"), "columns": "6S", "stock": "9C 4C 9D"}),
    ],
    ids=["a reserve card", "a move between columns", "a card taken back"],
)
def test_drawing_on_passes_no_card_that_another_move_would_let_in(rules, place):
    assert draw_on(table(rules, **place)) == ["draw", "draw"]


@pytest.mark.parametrize("rules", ["klondike-3", "klondike-vegas"])
def test_a_face_down_card_has_no_say_in_where_drawing_on_stops(rules):
    stock = "2D 3D 7H 4D 5D 9D"
    games = [table(rules, face_down=under, columns="AS", stock=stock) for under in ("8S", "QS")]
    assert draw_on(games[0]) == draw_on(games[1])


def test_a_finish_is_offered_only_within_the_pass():
    assert finish(nearly_home("osmosis-limited", "2S 2D", waste="2D 2S")) == ["2S", "2D"]
    assert finish(nearly_home("osmosis-limited", "2S 2D", waste="2S 2D")) == []


@pytest.mark.parametrize("rules", LIMITED)
def test_no_shortcut_spends_a_pass_or_tells_the_order_of_the_stock(rules):
    for deal in range(1, 16):
        game = wandered(rules, deal, Random(deal))
        assert "redeal" not in (*draw_on(game), *finish(game))
        assert not {"draw", "redeal"} & set(send_home(game))
        assert bool(finish(twin_of(game, Random(0)))) == bool(finish(game))
