"""The rules of Osmosis and Peek, one by one."""

import pytest

from osmosis import Game
from osmosis.engine.view import Slot
from tests.engine.tables import cards, pile, played, plays, refusal, table


def test_the_deal_goes_round_the_reserves_then_seeds_a_row():
    game = Game("osmosis", 1)
    assert game.position.reserves[0] == cards("JD 5D KD AD")
    assert game.position.reserves[3] == cards("JC 5H 5S 3H")
    assert game.position.foundations == (("2S",), (), (), ())
    assert game.position.talon.stock == game.deck[17:]
    assert pile(game, "waste").cards == ()


def test_the_top_row_takes_its_suit_in_any_order():
    game = table("osmosis", home="7H", reserves="2H | KH | 8H | 8S")
    assert plays(game) == ["2H", "KH", "8H"]
    assert pile(played(game, "KH 2H 8H"), "foundation-1").cards == cards("7H KH 2H 8H")


@pytest.mark.parametrize(("first", "second"), [("7C", "7S"), ("7S", "7C")])
def test_base_cards_start_rows_from_the_top_in_the_order_played(first, second):
    game = played(table("osmosis", home="7H", reserves="7C | 7S"), f"{first} {second}")
    assert game.position.foundations == (("7H",), (first,), (second,), ())


def test_only_a_base_card_starts_a_row():
    game = table("osmosis", home="7H 9H", reserves="9C")
    assert refusal(game, "9C") == "The 9 of clubs has no row yet. Only the 7 of clubs starts one"
    assert game.view().blocked["9C"].waits_for == Slot("foundation-2", "7")


def test_a_lower_row_needs_the_rank_in_the_row_directly_above():
    game = table("osmosis", home="7H 9H | 7C | 7S", reserves="9S | 9C")
    assert refusal(game, "9S") == "The 9 of spades must wait for the 9 of clubs in the row above"
    assert game.view().blocked["9S"].waits_for == Slot("foundation-2", "9")
    assert plays(played(game, "9C")) == ["9S"]


def test_only_the_top_of_a_reserve_is_shown_and_the_next_turns_up_at_once():
    game = table("osmosis", home="7H", reserves="2H 3H 4H")
    assert pile(game, "reserve-1").cards == (None, None, "4H")
    assert refusal(game, "3H") == "The 3 of hearts is not on top of a reserve or the waste"
    assert pile(played(game, "4H"), "reserve-1").cards == (None, "3H")


def test_peek_shows_the_reserves_but_plays_only_their_tops():
    game = table("peek", home="7H", reserves="2H 3H 4H")
    assert pile(game, "reserve-1").cards == cards("2H 3H 4H")
    assert plays(game) == ["4H"]


def test_an_empty_reserve_is_never_refilled():
    game = played(table("osmosis", home="7H", reserves="4H", stock="2C 3C"), "4H draw")
    assert pile(game, "reserve-1").cards == ()


def test_cards_never_leave_a_row_and_there_are_no_columns():
    game = table("osmosis", home="7H", reserves="4H")
    assert refusal(game, "7H") == "The 7 of hearts is already home"
    assert refusal(game, "4H-1") == "Osmosis has no columns: a card can only be played to its row"


def test_a_group_of_three_shows_its_third_card_on_top():
    game = played(table("osmosis-3", home="7H", stock="2H 3H 4H 5H"), "draw")
    assert (pile(game, "waste").cards, pile(game, "waste").fan) == (cards("2H 3H 4H"), 3)
    assert plays(game) == ["4H"]
    assert pile(played(game, "draw"), "waste").fan == 1


@pytest.mark.parametrize(("rules", "left"), [("osmosis-3", ["4H"]), ("osmosis-3-strict", [])])
def test_an_earlier_group_is_playable_unless_the_draw_is_strict(rules, left):
    game = played(table(rules, home="7H", stock="2H 3H 4H 5H 6H"), "draw draw 6H 5H")
    assert plays(game) == left


def test_a_discarded_card_comes_round_again():
    game = played(table("osmosis-3-strict", home="7H", stock="2H 3H 4H 5H"), "draw draw 5H")
    assert refusal(game, "4H") == ("The 4 of hearts is out of play until it is drawn again")
    assert plays(played(game, "redeal draw")) == ["4H"]


def test_the_stock_is_redealt_only_when_empty():
    game = table("osmosis", home="7H", stock="2H")
    assert refusal(game, "redeal") == "The waste is turned over only when the stock is empty"
    played(game, "draw")
    assert refusal(game, "draw") == "The stock is empty. Redeal to turn the waste over"
    played(game, "2H")
    assert refusal(game, "draw") == "The stock and the waste are both empty"


def test_a_stuck_game_may_still_be_drawn_through():
    game = table("osmosis", home="7H", reserves="2C", stock="3C 4C")
    assert game.is_stuck
    assert played(game, "draw draw redeal " * 5).is_stuck


@pytest.mark.parametrize(
    ("rules", "stuck"), [("osmosis", False), ("osmosis-3", True), ("osmosis-3-strict", True)]
)
def test_a_playable_card_that_groups_of_three_never_show_does_not_count(rules, stuck):
    assert table(rules, home="7H", stock="2C 2H 3C 4C").is_stuck == stuck


def test_a_card_that_only_the_next_pass_brings_keeps_the_game_alive():
    game = played(table("osmosis-3", home="7H", stock="2C 3C 4H 2H 5C 6C"), "draw 4H draw")
    assert not game.is_stuck
    assert plays(played(game, "redeal draw")) == ["2H"]


def test_no_moves_left_is_announced_only_once_the_stock_has_been_seen():
    game = played(table("osmosis", home="7H", stock="3C 4C"), "draw")
    assert (game.is_stuck, game.is_seen_stuck) == (True, False)
    assert played(game, "draw").is_seen_stuck


def test_rows_say_what_they_take():
    game = table("osmosis", home="7H 9H AH | 7C")
    rows = [pile(game, f"foundation-{number}") for number in (2, 3, 4)]
    assert [(row.suit, row.base, row.takes) for row in rows] == [
        ("C", "7", "9A"),
        (None, "7", "7"),
        (None, "7", ""),
    ]
    assert [row.needs for row in rows] == [
        "The clubs row takes the 9 or ace",
        "The third row starts with a 7",
        "The fourth row waits for the row above",
    ]


@pytest.mark.parametrize(
    ("rules", "home", "safe"),
    [
        ("osmosis", "7H", ("2H", "3H")),
        ("osmosis-3", "7H", ("2H",)),
        ("osmosis-3", "7H | 7D | 7S", ("2H", "7C")),
    ],
)
def test_a_play_is_safe_unless_it_picks_a_suit_or_regroups_the_stock(rules, home, safe):
    assert table(rules, home=home, reserves="2H | 7C", waste="3H").view().safe == safe
