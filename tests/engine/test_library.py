"""What programs do with a game besides playing it."""

import copy

import pytest

from osmosis import BadInput, Game, hint, solve
from osmosis.engine.catalog import RULE_SETS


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


@pytest.mark.parametrize("rules", RULE_SETS)
def test_neither_the_view_nor_the_printout_depends_on_unseen_cards(rules):
    game = Game(rules, 7)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    unseen = [card for card in game.deck if card not in game.seen]
    swapped = dict(zip(unseen, [*unseen[1:], unseen[0]], strict=True))
    twins = [Game(rules, deck=[swaps.get(c, c) for c in game.deck]) for swaps in ({}, swapped)]
    for twin in twins:
        for move in game.moves:
            twin.play(move)
    one, other = ((twin.view(), vars(twin.view()), str(twin)) for twin in twins)
    assert one == other


def test_a_view_remembers_what_an_undone_move_showed():
    view = copy.deepcopy(begun().view())
    assert (view.moves, view.legal) == (("KH",), tuple(begun().legal_moves()))
    assert set(view.pile("stock").cards) == {None}
    assert view.memory["stock"][-3:] == ("9D", "3H", "QC")
    assert "QC" in view.seen
    with pytest.raises(BadInput, match="There is no pile 'column-1': choose reserve-1"):
        view.pile("column-1")
