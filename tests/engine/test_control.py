"""Quick play, the strip that draws, and the pick of a suit."""

import random

import pytest

from osmosis import Game, IllegalMove
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.shortcuts import draw_to, draws_to, quick_play
from osmosis.engine.suit_pick import pick, suit_options
from tests.engine.tables import played, standing, table


def looked_through(game):
    """The same table, once its whole stock has been seen."""
    while game.position.talon.stock:
        game.play("draw")
    game.restart()
    return game


def test_it_plays_all_that_is_safe_and_leaves_the_suit_to_the_player():
    game = table("osmosis", home="7H", reserves="2H 7S | 9H", stock="3H 7C 2C 4H 5D")
    played(game, " ".join(quick_play(game)))
    assert game.position.foundations == (("7H", "9H", "3H", "4H"), (), (), ())
    assert game.seen >= {"7C", "5D"}
    assert quick_play(game) == []


def test_it_draws_to_a_card_that_starts_a_row_when_nothing_else_can_be_played():
    game = table("osmosis", home="7H", stock="2C 7C 3C")
    assert " ".join(quick_play(game)) == "draw draw draw redeal draw draw"


def test_it_comes_round_again_for_a_card_that_a_later_one_let_in():
    game = table("osmosis", home="7H | 7C", stock="9C 2D 9H")
    assert " ".join(quick_play(game)) == "draw draw draw 9H redeal draw 9C"


def test_in_klondike_it_stops_at_a_card_for_the_columns():
    game = table("klondike", columns="8S", stock="AC 9C 7H AD")
    assert " ".join(quick_play(game)) == "draw AC draw draw"


def test_in_klondike_it_stops_when_a_safe_card_uncovers_a_choice():
    game = table("klondike", columns="8S | AC", face_down="| 7H", stock="AD")
    assert quick_play(game) == ["AC"]


def test_in_threes_it_plays_the_table_and_never_the_stock():
    game = table("osmosis-3", home="7H", reserves="9H", stock="2C 3C 4H")
    assert quick_play(game) == ["9H"]
    assert quick_play(played(game, "9H")) == ["draw"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_takes_home_only_safe_cards_costs_no_points_and_is_not_offered_under_a_limit(rules):
    chance, game, runs = random.Random(1), Game(rules, 3), 0
    for _ in range(40):
        runs += bool(moves := quick_play(game))
        for move in moves:
            score = game.score or 0
            assert move in STOCK_MOVES or move[:2] in game.view().safe
            game.play(move)
            assert (game.score or 0) >= score
        if legal := game.legal_moves():
            game.play(chance.choice(legal))
    assert bool(runs) == (game.rule_set.passes is None)


def test_in_klondike_it_leaves_a_redeal_that_is_scored_to_the_player():
    game = table("klondike", columns="8S", waste="7H 2C", stock="3C")
    assert quick_play(game) == ["draw"]
    assert quick_play(played(game, "draw")) == []
    game = table("klondike-3", columns="8S", waste="2C 3C 7H 4C")
    for _ in range(3):
        assert quick_play(game) == ["redeal", "draw"]
        played(game, "redeal draw draw")
    assert quick_play(game) == []


def test_only_a_card_that_has_been_seen_can_be_drawn_to():
    game = table("osmosis", home="7H", waste="2C 3C", stock="4C")
    assert draw_to(game, "2C") == ["draw", "redeal", "draw"]
    assert draws_to(game, "4C") is None


def test_in_threes_a_covered_card_cannot_be_drawn_to():
    game = looked_through(table("osmosis-3", home="7H", stock="2C 3C 4C 5C 6C 8C"))
    assert (draw_to(game, "8C"), draws_to(game, "6C")) == (["draw", "draw"], None)


def test_a_discarded_card_is_drawn_again_before_it_is_picked():
    game = table("osmosis-3-strict", home="7H", waste="2C 3C 7C")
    assert pick(game, "7C") == ["redeal", "draw", "7C"]


def test_the_suits_show_what_lies_on_top_and_what_must_be_buried():
    game = table("osmosis", home="7H", reserves="7D 2C 7S | 9C 3S", stock="7C 4D")
    assert suit_options(game) == ()
    played(game, " ".join(quick_play(game)))
    assert [(o.card, o.is_offered, o.on_top, o.buried) for o in suit_options(game)] == [
        ("7S", True, "73", ""),
        ("7C", True, "", "92"),
        ("7D", False, "", "7"),
    ]
    assert pick(played(game, "draw"), "7C") == ["redeal", "draw", "7C"]
    assert pick(game, "7D") == pick(game, "3S") == []


@pytest.mark.parametrize(
    ("rules", "place", "are_shown"),
    [
        ("osmosis", {"reserves": "7S", "waste": "7C 2C"}, True),
        ("osmosis", {"reserves": "7S", "waste": "2C"}, False),
        ("osmosis", {"reserves": "7S | 7C", "stock": "2C"}, False),
        ("osmosis", {"reserves": "7S | 7C", "waste": "2H 2C"}, False),
        ("osmosis-3", {"reserves": "7S", "waste": "2C 3C 7C 4C"}, True),
        ("osmosis-3", {"reserves": "7S", "waste": "2C 7C 3C 4C"}, False),
        ("peek-3", {"reserves": "7S", "waste": "7C", "stock": "2C"}, False),
        ("osmosis-limited", {"reserves": "7S", "waste": "7C 2C"}, False),
        ("osmosis-limited", {"reserves": "7S | 7C", "waste": "2C"}, True),
    ],
)
def test_the_suits_are_shown_only_for_a_real_choice_with_the_stock_seen(rules, place, are_shown):
    assert bool(suit_options(table(rules, home="7H", **place))) == are_shown


@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3"])
def test_the_suits_give_no_hidden_card_away(rules):
    chance, compared = random.Random(1), 0
    for deal in range(1, 16):
        game = Game(rules, deal)
        while not suit_options(game) and len(game.moves) < 80 and game.legal_moves():
            played(game, " ".join(quick_play(game) or game.legal_moves()[:1]))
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
        assert suit_options(twin) == suit_options(game)
        compared += bool(suit_options(game))
    assert compared > 2


def test_under_a_limit_the_strip_passes_no_playable_card_and_a_pick_draws_nothing():
    game = looked_through(table("osmosis-limited", home="7H", stock="2C 4C 3H 5C 7C"))
    assert draw_to(game, "3H") == ["draw"] * 3
    for moves in ("", "draw draw draw"):
        with pytest.raises(IllegalMove, match="would pass a card that you could play"):
            draw_to(played(game, moves), "5C")
    assert (pick(game, "7C"), draws_to(game, "2C")) == ([], None)


def test_the_strip_leaves_a_redeal_that_is_scored_to_the_player():
    with pytest.raises(IllegalMove, match="turn the waste over yourself"):
        draw_to(table("klondike", waste="2C 3C"), "2C")
    assert draw_to(table("canfield", home="9H", waste="2C 3C 4C 5C"), "4C") == ["redeal", "draw"]
