"""What programs do with a game besides playing it."""

import copy

import pytest

from osmosis import BadInput, Game, hint, solve


def begun():
    game = Game("osmosis-3", 617)
    game.play_as_one(["KH", "draw"])
    game.undo()
    return game


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(copied):
    game, untouched = begun(), begun()
    twin = copied(game)
    twin.restart()
    twin.play("8H")
    assert twin.seen > untouched.seen
    assert game.progress() == untouched.progress()
    game.redo()
    assert (game.moves, twin.moves) == (("KH", "draw"), ("8H",))
    assert hint(copied(game)) == hint(game)


@pytest.mark.parametrize("ask", [solve, hint])
def test_a_number_in_place_of_a_game_is_refused_with_what_to_pass(ask):
    with pytest.raises(BadInput, match=r"617 is not a game: pass a Game, such as osmosis\.Game\("):
        ask(617)
