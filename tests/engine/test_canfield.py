"""The rules of Canfield, one by one."""

from osmosis import Game
from tests.engine.tables import cards, pile, played, plays, refusal, table, up_to


def canfield(home="JD", **place):
    return table("canfield", home=home, **place)


def test_the_layout_of_deal_1():
    game = Game("canfield", 1)
    assert game.position.foundations == (("JD",), (), (), ())
    assert game.position.reserves == (cards("2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC"),)
    assert game.position.columns == (("KS",), ("2S",), ("3H",), ("KH",))
    assert pile(game, "reserve-1").cards == (*[None] * 12, "QC")
    assert pile(played(game, "draw"), "waste").cards == cards("9D QD JS")


def test_foundations_start_at_the_base_rank_and_wrap():
    game = played(canfield(columns="QD | KD | AD | JC"), "QD KD AD JC")
    assert game.position.foundations == (cards("JD QD KD AD"), ("JC",), (), ())
    assert pile(game, "foundation-3").needs == "An empty foundation starts with a jack"


def test_a_full_foundation_takes_no_more():
    game = canfield(home=up_to("TD", base="J"))
    assert pile(game, "foundation-1").needs == "The diamonds foundation is complete"


def test_columns_build_down_in_alternating_colours_and_wrap():
    game = canfield(columns="AS | AH | 5C | 9C", waste="KH")
    assert plays(game) == ["KH-1"]


def test_the_top_card_or_the_whole_column_moves_but_no_other_part():
    game = canfield(columns="8S 7H 6C | 9D | 8C | 7D")
    assert [move for move in plays(game) if move[:2] in ("8S", "7H", "6C")] == ["8S-2", "6C-4"]
    assert refusal(game, "7H-3") == (
        "The 7 of hearts is in the middle of its column. Move the top card, or the whole column"
    )


def test_a_column_cannot_move_onto_itself():
    long = " ".join(rank + "SH"[place % 2] for place, rank in enumerate("KQJT98765432A" * 2))
    game = canfield(columns=f"{long} | 5C | 9C | 7C")
    assert refusal(game, "KS-1") == "The king of spades is already in that column"


def test_a_space_fills_at_once_from_the_reserve():
    game = played(canfield(reserves="2C 3C 4C", columns="8S 7H | 9D | 5C | 5S"), "8S-2")
    assert game.position.columns[:2] == (("4C",), cards("9D 8S 7H"))
    assert pile(game, "reserve-1").cards == (None, "3C")


def test_the_reserves_top_card_goes_home_or_to_a_column():
    game = canfield(reserves="2C QD", columns="KS | 5C | 5S | 9C")
    assert plays(game) == ["QD", "QD-1"]


def test_with_the_reserve_gone_a_space_takes_only_the_waste_and_only_by_choice():
    game = played(canfield(columns="QD | 9C | 5C | 5S", waste="2C 4H"), "QD")
    assert plays(game) == ["4H-3", "4H-4", "4H-1"]
    assert refusal(game, "9C-1") == (
        "The 9 of clubs cannot go there. An empty column takes only a card from the waste"
    )


def test_cards_stay_on_the_foundations():
    game = canfield(columns="QS | 5C | 5S | 9C")
    assert refusal(game, "JD-1") == "The jack of diamonds is already home"


def test_there_are_four_columns():
    assert refusal(Game("canfield", 1), "QC-5") == "Canfield has only 4 columns"


def test_a_base_card_is_not_safe_since_a_card_may_need_to_lie_on_it():
    game = canfield(home="JD | JH", columns="JC | QD | 5C | 5S")
    assert game.view().safe == ()
    assert played(game, "JC").view().safe == ()
    assert canfield(home="JD | JC | JS", columns="QD").view().safe == ("QD",)


def test_no_moves_are_left_when_a_card_can_only_go_to_and_fro():
    place = {"reserves": "2C 2S", "columns": "8S 7H | 8C | 5C | 5S"}
    assert canfield(**place, stock="QD 3C 3S").is_stuck
    assert not canfield(**place, stock="3C 3S QD").is_stuck
