"""The one control by the stock, the strip that draws, and the pick of a suit."""

import random

import pytest

from osmosis import Game
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.shortcuts import draw_to, next_shortcut, play_through
from osmosis.engine.suit_pick import pick, suit_options
from tests.engine.tables import played, standing, table
from tests.presses import moves_of_the_control, press_to_the_end


def looked_through(game):
    """The same table, once its whole stock has been seen."""
    while game.position.talon.stock:
        game.play("draw")
    game.restart()
    return game


def test_it_plays_all_that_is_safe_and_leaves_the_suit_to_the_player():
    game = table("osmosis", home="7H", reserves="2H 7S | 9H", stock="3H 7C 2C 4H 5D")
    assert next_shortcut(game) == "play_through"
    played(game, " ".join(play_through(game)))
    assert game.position.foundations == (("7H", "9H", "3H", "4H"), (), (), ())
    assert game.seen >= {"7C", "5D"}
    assert next_shortcut(game) == "pick"


def test_it_comes_round_again_for_a_card_that_a_later_one_let_in():
    game = table("osmosis", home="7H | 7C", stock="9C 2D 9H")
    assert " ".join(play_through(game)) == "draw draw draw 9H redeal draw 9C"


def test_in_klondike_it_stops_at_a_card_for_the_columns():
    game = table("klondike", columns="8S", stock="AC 9C 7H AD")
    assert " ".join(play_through(game)) == "draw AC draw draw"


def test_in_klondike_it_stops_when_a_safe_card_uncovers_a_choice():
    game = table("klondike", columns="8S | AC", face_down="| 7H", stock="AD")
    assert play_through(game) == ["AC"]


def test_in_threes_it_plays_the_table_and_never_the_stock():
    game = table("osmosis-3", home="7H", reserves="9H", stock="2C 3C 4H")
    for shortcut, moves in (("send_home", ["9H"]), ("draw_on", ["draw"])):
        assert (next_shortcut(game), moves_of_the_control(game)) == (shortcut, moves)
        played(game, " ".join(moves))


@pytest.mark.parametrize("rules", ["osmosis", "peek"])
def test_a_game_of_draw_one_takes_five_presses_at_most(rules):
    games = [Game(rules, deal) for deal in range(1, 41)]
    assert max(map(press_to_the_end, games)) == 5
    assert all(game.is_won or game.is_seen_stuck for game in games)
    assert any(game.is_won for game in games)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_control_always_moves_and_plays_only_safe_cards(rules):
    chance, game, pressed = random.Random(1), Game(rules, 3), 0
    for _ in range(40):
        if (shortcut := next_shortcut(game)) not in (None, "pick", "finish"):
            moves = moves_of_the_control(game)
            assert moves, shortcut
            pressed += 1
            for move in moves:
                assert move in STOCK_MOVES or move in game.view().safe
                game.play(move)
        if legal := game.legal_moves():
            game.play(chance.choice(legal))
    assert pressed


def test_only_a_card_that_has_been_seen_can_be_drawn_to():
    game = table("osmosis", home="7H", waste="2C 3C", stock="4C")
    assert draw_to(game, "2C") == ["draw", "redeal", "draw"]
    assert draw_to(game, "4C") is None


def test_in_threes_a_covered_card_cannot_be_drawn_to():
    game = looked_through(table("osmosis-3", home="7H", stock="2C 3C 4C 5C 6C 8C"))
    assert (draw_to(game, "8C"), draw_to(game, "6C")) == (["draw", "draw"], None)


def test_a_discarded_card_is_drawn_again_before_it_is_picked():
    game = table("osmosis-3-strict", home="7H", waste="2C 3C 7C")
    assert pick(game, "7C") == ["redeal", "draw", "7C"]


def test_the_suits_show_what_lies_on_top_and_what_must_be_buried():
    game = table("osmosis", home="7H", reserves="7D 2C 7S | 9C 3S", stock="7C 4D")
    assert suit_options(game) == ()
    played(game, " ".join(play_through(game)))
    assert [(o.card, o.is_offered, o.on_top, o.buried) for o in suit_options(game)] == [
        ("7S", True, "73", ""),
        ("7C", True, "", "29"),
        ("7D", False, "", "7"),
    ]
    assert pick(played(game, "draw"), "7C") == ["redeal", "draw", "7C"]
    assert pick(game, "7D") == pick(game, "3S") == []


@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3"])
def test_the_control_and_the_suits_give_no_hidden_card_away(rules):
    chance, compared = random.Random(1), 0
    for deal in range(1, 16):
        game = Game(rules, deal)
        while not suit_options(game) and len(game.moves) < 80 and game.legal_moves():
            played(game, " ".join(moves_of_the_control(game) or game.legal_moves()[:1]))
        now = game.position
        hidden = [
            c for pile in (now.talon.stock, *now.reserves) for c in pile if c not in game.seen
        ]
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        stock, *reserves = (
            tuple(swap.get(card, card) for card in pile)
            for pile in (now.talon.stock, *now.reserves)
        )
        other = now._replace(talon=now.talon._replace(stock=stock), reserves=tuple(reserves))
        twin = standing(rules, other)
        twin.resume(twin.progress()._replace(seen=game.seen))
        assert (next_shortcut(twin), suit_options(twin)) == (
            next_shortcut(game),
            suit_options(game),
        )
        compared += bool(suit_options(game))
    assert compared > 5


@pytest.mark.parametrize("rules", [name for name, rules in RULE_SETS.items() if rules.passes])
def test_under_a_limit_it_spends_no_pass_and_draws_past_no_playable_card(rules):
    for deal in range(1, 6):
        game = Game(rules, deal)
        while moves := moves_of_the_control(game):
            for index, move in enumerate(moves):
                is_passed_over = index and move in STOCK_MOVES
                assert not (is_passed_over and any(p.source == "waste" for p in game.view().plays))
                assert move != "redeal"
                game.play(move)
        assert not game.position.talon.stock


def test_under_a_limit_nothing_is_drawn_to_in_the_next_pass_and_a_pick_draws_nothing():
    game = looked_through(table("osmosis-limited", home="7H", stock="2C 3H 7C"))
    game.play("draw")
    assert (draw_to(game, "7C"), pick(game, "7C")) == (["draw", "draw"], [])
    assert draw_to(played(game, "draw"), "2C") is None
