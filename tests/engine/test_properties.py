"""What holds in every game of every rule set in the catalog."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osmosis import Game
from osmosis.engine.cards import PACK
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.record import read_record
from osmosis.engine.shortcuts import finish
from tests.engine.brute_force import can_get_on, can_win, cards_to_free
from tests.engine.strategies import endgame, games, randoms, twin_of
from tests.engine.tables import refusal

pytestmark = pytest.mark.parametrize("rules", RULE_SETS)

EVERY_MOVE = [
    "draw",
    "redeal",
    *(card + place for card in PACK for place in ("", "-1", "-4", "-7")),
]


@given(data=st.data())
def test_there_are_always_52_cards_and_the_view_shows_a_place_for_each(rules, data):
    game = data.draw(games(rules))
    talon, *groups = game.position
    lying = [card for group in groups for pile in group for card in pile]
    assert Counter([*talon.stock, *talon.waste, *lying]) == Counter(PACK)
    assert sum(len(pile.cards) for pile in game.view().piles) == len(PACK)


@given(data=st.data())
def test_each_play_goes_where_the_view_says_and_undo_inverts_it(rules, data):
    game = data.draw(games(rules))
    before = game.view()
    piles = {pile.id: pile.cards for pile in before.piles}
    assert {play.move for play in before.plays} == set(game.legal_moves()) - {"draw", "redeal"}
    for play in before.plays:
        game.play(play.move)
        assert play.card in piles[play.source]
        assert play.card in game.memory()[play.target]
        game.undo()
        assert game.view() == before


@given(data=st.data())
def test_each_exposed_card_can_move_or_is_told_why_not(rules, data):
    game = data.draw(games(rules))
    view = game.view()
    exposed = {card for _, card in game.rule_set.exposed(game.position)}
    assert set(view.blocked) == exposed - {play.card for play in view.plays}
    for card, why in view.blocked.items():
        assert refusal(game, card) == why.reason
    assert all(pile.needs for pile in view.piles if pile.kind in ("foundation", "column"))


@given(data=st.data())
def test_replaying_the_record_gives_the_same_game(rules, data):
    game = data.draw(games(rules))
    replayed = read_record(game.record())
    assert (replayed.rules, replayed.deal, replayed.moves) == (rules, game.deal, game.moves)
    assert replayed.position == game.position


@given(data=st.data(), with_position=st.booleans())
def test_a_resumed_game_is_the_same_game_all_along_its_history(rules, data, with_position):
    game = data.draw(games(rules))
    places = st.integers(0, len(game.progress().line))
    game.go_to(data.draw(places))
    kept = game.progress() if with_position else game.progress()._replace(position=None)
    resumed = Game(rules, game.deal).resume(kept)
    for place in (kept.played, data.draw(places), data.draw(places)):
        game.go_to(place)
        resumed.go_to(place)
        assert (resumed.progress(), resumed.memory()) == (game.progress(), game.memory())


@settings(max_examples=10)
@given(data=st.data(), random=randoms)
def test_nothing_that_a_player_is_told_depends_on_an_unseen_card(rules, data, random):
    def told(game):
        legal = game.legal_moves()
        refusals = [refusal(game, move) for move in EVERY_MOVE if move not in legal]
        return game.view(), game.memory(), refusals, game.is_seen_stuck, bool(finish(game))

    game = data.draw(games(rules))
    assert told(twin_of(game, random)) == told(game)


def test_a_safe_play_never_costs_the_game(rules):
    rule_set, checked = RULE_SETS[rules], 0
    for seed in range(60):
        position = endgame(rule_set, Random(seed))
        for move in rule_set.view(position).safe:
            checked += 1
            if not can_win(rule_set, rule_set.after(position, move)):
                assert not can_win(rule_set, position), (seed, move)
    assert checked >= 10


def hurried(game):
    """The positions at which a player who never looks ahead must draw, until it is in vain."""
    rules, position, met = game.rule_set, game.position, set()
    while position not in met and not position.is_won:
        met.add(position)
        gains = (
            after
            for after in (rules.after(position, move) for move in rules.legal_moves(position))
            if after.cards_home > position.cards_home
            or cards_to_free(after) < cards_to_free(position)
        )
        if gain := next(gains, None):
            position = gain
        else:
            yield position
            position = position.with_talon(position.talon.turned(rules.draw))


def test_no_moves_left_agrees_with_a_plain_search(rules):
    rule_set, verdicts = RULE_SETS[rules], set()
    for deal in range(1, 9):
        positions = list(hurried(Game(rules, deal)))
        for position in (*positions[-1:], *positions[-25::12]):
            stuck = rule_set.is_stuck(position)
            assert stuck != can_get_on(rule_set, position), deal
            verdicts.add(stuck)
    assert verdicts == {True, False}
