"""The rules of Klondike, one by one."""

import pytest

from osmosis import Game
from osmosis.engine.games import tableau_search
from tests.engine.tables import cards, pile, played, plays, refusal, table, up_to


def klondike(**place):
    return table("klondike", **place)


def test_the_layout_of_deal_1():
    game = Game("klondike", 1)
    columns = game.rule_set.dealt_piles(game.position)
    assert columns["column-1"] == ("QH",)
    assert columns["column-4"] == cards("JC KC KH 4C")
    assert columns["column-7"] == cards("JD 7C 5S 3H 9D JS AS")
    assert pile(game, "column-4").cards == (None, None, None, "4C")
    assert game.position.talon.stock[:3] == cards("4H AC 4D")


@pytest.mark.parametrize(("rules", "waste"), [("klondike", "4H"), ("klondike-3", "4H AC 4D")])
def test_the_draw_is_of_one_card_or_three(rules, waste):
    assert pile(played(Game(rules, 1), "draw"), "waste").cards == cards(waste)


def test_columns_build_down_in_alternating_colours():
    game = klondike(columns="8S | 8H | 9C | 8C", waste="7D")
    assert plays(game) == ["8H-3", "7D-1", "7D-4"]
    assert refusal(game, "7D-2") == (
        "The 7 of diamonds cannot go there. Only a black 7 goes on the 8 of hearts"
    )


def test_columns_do_not_wrap():
    game = klondike(columns="AS | 2C | 3C | 4C | 5C | 6C | 7C", waste="KH")
    assert plays(game) == ["AS"]
    assert pile(game, "column-1").needs == "No card goes on the ace of spades"
    assert game.view().blocked["KH"].reason == (
        "The king of hearts needs an empty column to move to."
        " It cannot go home before the queen of hearts"
    )


def test_a_run_moves_whole_and_the_card_under_it_turns_up():
    game = played(klondike(face_down="2C 3C", columns="8S 7H 6C | 9D"), "8S-2")
    assert pile(game, "column-1").cards == (None, "3C")
    assert pile(game, "column-2").cards == cards("9D 8S 7H 6C")


def test_a_run_moves_in_part():
    game = played(klondike(columns="8S 7H 6C | 8C"), "7H-2")
    assert game.position.columns[:2] == (("8S",), cards("8C 7H 6C"))


def test_only_kings_fill_spaces():
    game = klondike(face_down="2C", columns="KS QH", waste="QD")
    assert refusal(game, "QD-2") == (
        "The queen of diamonds cannot go there. An empty column takes only a king"
    )
    assert pile(played(game, "KS-2"), "column-2").cards == cards("KS QH")


def test_foundations_fill_from_the_left_and_build_up_in_suit():
    game = played(klondike(columns="AS | AH | 2S | 3H"), "AS AH 2S")
    assert game.position.foundations == (cards("AS 2S"), ("AH",), (), ())
    first, third = pile(game, "foundation-1"), pile(game, "foundation-3")
    assert (first.suit, first.base, first.takes) == ("S", "A", "3")
    assert first.needs == "The spades foundation takes the 3"
    assert (third.suit, third.needs) == (None, "An empty foundation starts with an ace")


def test_a_foundations_top_card_may_come_back():
    game = klondike(home=up_to("3H"), columns="4S | 3C")
    assert refusal(game, "2H-2") == "The 2 of hearts is already home"
    played(game, "3H-1 2H-2")
    assert game.position.foundations[0] == ("AH",)


def test_a_suit_keeps_its_foundation_when_one_to_its_left_empties():
    game = played(klondike(home="AH | AC", columns="2S | 2C | AD"), "AH-1 2C AD")
    assert game.position.foundations == (("AD",), cards("AC 2C"), (), ())


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9C", "The 9 of clubs is not free to move"),
        ("3H", "The 3 of hearts needs a black 4 to move to"),
        (
            "2S",
            "The 2 of spades needs another red 3 to move to."
            " It cannot go home before the ace of spades",
        ),
        ("2S-1", "The 2 of spades is already in that column"),
        ("8S", "The 8 of spades cannot go home while other cards lie on it"),
        ("6C", "The 6 of clubs cannot go home before the 5 of clubs"),
        ("2H", "The 2 of hearts is home. It can come back only onto a black 3"),
    ],
)
def test_refusals_give_the_reason(move, reason):
    game = klondike(home="AH 2H", face_down="9C", columns="3H 2S | 8S 7H | 9D", waste="6C")
    assert refusal(game, move) == reason


def test_home_is_a_cards_best_place_and_pointless_moves_come_last():
    game = klondike(home="AH", columns="KS | 3S | 9C | 9S | 5C | 5S", waste="2H")
    assert plays(game) == ["2H", "2H-2", "KS-7"]


@pytest.mark.parametrize(
    ("home", "card", "safe"),
    [
        ("", "AH", True),
        ("AH", "2H", True),
        ("3H 3C 2S 2D", "4H", False),  # the 3 of spades may need it
        ("3H 3C 3S AD", "4H", False),  # a black 3 may come back to it for the 2 of diamonds
        ("3H 3C 3S 2D", "4H", True),
    ],
)
def test_a_card_is_safe_to_send_home_when_no_other_can_need_it(home, card, safe):
    game = klondike(home="|".join(map(up_to, home.split())), columns=card)
    assert (card in game.view().safe) == safe


@pytest.mark.parametrize(("rules", "safe"), [("klondike", ("AH",)), ("klondike-3", ())])
def test_a_card_from_the_waste_is_not_safe_if_it_regroups_the_stock(rules, safe):
    assert table(rules, waste="AH").view().safe == safe


FILLERS = "QC | QS | TC | TS"  # leave no space, and take no card that these tests use


@pytest.mark.parametrize(
    ("place", "stuck"),
    [
        ({"columns": f"8S 7H | 8C | 5C | {FILLERS}"}, True),
        ({"columns": "KS | 5C"}, True),
        ({"columns": "KS | 5C", "face_down": "9D"}, False),
        ({"columns": f"8S 7H | 8C | 5C | {FILLERS}", "home": up_to("7S")}, False),
        ({"columns": f"8S | 9H | 5C | {FILLERS}", "stock": "KD"}, False),
        ({"columns": "6S", "home": up_to("5H"), "stock": "4C"}, False),
        ({"columns": "6S", "home": up_to("5H"), "stock": "9C"}, True),
    ],
    ids=[
        "a card swaps between twins",
        "a king moves between spaces",
        "a king turns up a card",
        "a swap lets a card go home",
        "a move makes a space for a king in the stock",
        "a card taken back makes a place for one in the stock",
        "a card taken back can only go home again",
    ],
)
def test_no_moves_are_left_when_only_pointless_ones_are(place, stuck):
    game = klondike(**place)
    assert plays(game)
    assert game.is_stuck == stuck


def test_a_search_that_is_cut_short_does_not_call_the_game_lost(monkeypatch):
    game = klondike(columns="6S", home=up_to("5H"), stock="9C")
    monkeypatch.setattr(tableau_search, "MAX_TABLEAUS", 1)
    assert not game.is_stuck
