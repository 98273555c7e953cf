"""Hints for Canfield and Klondike."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osmosis import Game, hint
from osmosis.analysis.analyst import Hint
from tests.engine.strategies import games, randoms, twin_of
from tests.engine.tables import played, table, up_to
from tests.lines import WINNING_LINES

side_games = pytest.mark.parametrize("rules", ["canfield", "klondike", "klondike-3"])


def followed(game):
    """The hints from here to the end, which fails if they come back to a position."""
    hints, met = [hint(game)], set()
    while hints[-1].move:
        assert not game.is_seen_stuck
        assert (game.position, game.seen) not in met
        met.add((game.position, game.seen))
        game.play(hints[-1].move)
        hints.append(hint(game))
    return hints


@side_games
@settings(max_examples=8)
@given(data=st.data())
def test_following_hints_from_anywhere_ends_in_a_win_or_no_moves_left(rules, data):
    game = data.draw(games(rules))
    last = followed(game)[-1]
    assert game.is_won or game.is_seen_stuck
    assert last.reason.startswith("The game is won" if game.is_won else "No moves left")


@side_games
def test_hints_alone_can_win(rules):
    game = Game(rules, WINNING_LINES[rules].deal)
    followed(game)
    assert game.is_won


@side_games
@given(data=st.data(), random=randoms)
def test_games_that_have_looked_alike_get_the_same_hint(rules, data, random):
    game = data.draw(games(rules))
    assert hint(twin_of(game, random)) == hint(game)


def test_the_deepest_pile_is_dug_first():
    game = table("klondike", face_down="2C | 3C 4C", columns="7H | 7D | 8S", waste="7C")
    assert hint(game) == Hint("7D-3", "Move the 7 of diamonds to column 3: it turns up a card")


def test_canfields_reserve_comes_before_its_waste():
    game = table("canfield", home="JD", reserves="7H", columns="8S | 2C | 2S | 5C", waste="7D")
    assert hint(game) == Hint("7H-1", "Move the 7 of hearts to column 1: it empties the reserve")


def test_a_hint_to_draw_names_the_card_once_it_has_been_seen():
    game = table("klondike", columns="8S", stock="3C 7H 4C")
    assert hint(game) == Hint("draw", "Draw: the stock holds cards that you have not seen")
    assert hint(played(game, "draw draw draw")) == Hint(
        "redeal", "Turn the waste over, and draw on to the 7 of hearts"
    )
    assert hint(played(game, "redeal")) == Hint("draw", "Draw on to the 7 of hearts")


def test_cards_taken_back_are_not_sent_straight_home_again():
    game = table("klondike", home=f"{up_to('5H')} | {up_to('4C')}", columns="6S", waste="3D")
    hints = followed(game)
    assert [hint.move for hint in hints] == ["5H-1", "4C-1", "3D-1", None]
    assert hints[0].reason == (
        "Take the 5 of hearts back to column 1: it helps to place the 3 of diamonds"
    )
