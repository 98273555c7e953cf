"""Why a game was lost, and how one was won."""

from copy import copy
from itertools import pairwise

import pytest

from osmosis import Game, solve
from osmosis.analysis.osmosis.cause import cause as cause_of
from osmosis.analysis.osmosis.kernel.reach import never_home
from osmosis.analysis.osmosis.numbering import layout_of, numbering_of
from osmosis.analysis.review import review
from osmosis.analysis.solver import verdict_of
from osmosis.engine.cards import PACK, card_name
from osmosis.engine.catalog import find_rules
from tests.analysis import plain
from tests.lines import LOST_GAME, on_the_way


@pytest.mark.parametrize("budget", [2, 10**6])
def test_the_cards_that_never_go_home_are_those_that_a_plain_search_never_plays(budget):
    rules, stranded = find_rules("osmosis-3"), 0
    for start in plain.late_positions(60):
        played = {c for at in plain.reachable(rules, start) for row in at.foundations for c in row}
        found = numbering_of(start.foundations).decode(never_home(layout_of(rules, start), budget))
        assert played.isdisjoint(found)
        assert budget == 2 or played | {*found} == {*PACK}
        stranded += len(found)
    assert stranded


@pytest.mark.parametrize("rules", plain.DRAWING_RULES)
def test_a_lost_game_gets_a_deadlock_that_is_on_the_table_or_cards_that_are_left_out(rules):
    games = [plain.played_first_legal(rules, deal) for deal in range(1, 25)]
    lost = [(game, found) for game in games if (found := review(game)).outcome == "lost"]
    assert lost
    for game, found in lost:
        cause, before = found.cause, game.positions[found.turning_point.number - 1]
        assert tuple(cause.remarks[0].piles.values()) == before.reserves
        assert cause.deadlocks or cause.cards
        for ring in cause.deadlocks:
            links = list(pairwise((*ring, ring[0])))
            assert all(awaited[0] in (card[0], game.deck[16][0]) for card, awaited in links[::2])
            for under, over in links[1::2]:
                [pile] = (pile for pile in before.reserves if under in pile)
                assert pile.index(under) < pile.index(over)


def test_a_regrouping_shows_the_next_pass_with_and_without_the_card():
    cause = review(plain.played(Game("osmosis-3", 4), LOST_GAME)).cause
    left, taken = (each.cards for each in cause.passes)
    assert [card for card in left if card != "QD"] == list(taken)
    assert (cause.out_of_reach, "6H" in left[2::3], "6H" in taken[2::3]) == ("6H", True, False)
    assert "Taking the queen of diamonds hides the 6 of hearts" in cause.text


def test_a_card_said_to_stay_under_another_lies_under_one_that_no_play_moves():
    rules, said = find_rules("osmosis-3"), 0
    for start in plain.late_positions(60):
        if verdict_of(rules, start) == "winnable":
            continue
        if "stays under" in (found := cause_of(rules, start, None, 10**6)).text:
            said += 1
            for at in plain.reachable(rules, start):
                stock = at.talon.rewound.stock
                cover = stock[stock.index(found.out_of_reach) + 1]
                assert f"under the {card_name(cover)}" in found.text
    assert said


def test_a_won_game_shows_the_moves_where_another_would_have_lost():
    game = on_the_way("osmosis-3")
    picks, _, *takes = review(game).key_moves
    assert picks.explanation.startswith(
        "You started spades. Starting diamonds then would have lost."
    )
    assert takes
    for key in takes:
        assert "Drawing instead would have lost" in key.explanation
        game.go_to(key.number - 1)
        assert solve(plain.played(copy(game), [game.position.talon.move])).verdict == "unwinnable"


def test_a_win_against_the_odds_is_called_lucky():
    games = [plain.played_first_legal("osmosis", deal) for deal in range(1, 30)]
    words = [key.explanation for game in games if game.is_won for key in review(game).key_moves]
    assert {"lucky" in text for text in words} == {True, False}
