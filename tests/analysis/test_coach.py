import random
import re

import pytest

from osmosis import Game, hint, solve
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.osmosis import evaluator
from osmosis.analysis.osmosis.choices import Reason, choose
from osmosis.analysis.osmosis.knowledge import knowledge_of
from osmosis.engine.catalog import find_rules
from tests.analysis import plain
from tests.analysis.plain import DRAWING_RULES, game_at, played


def coached(game):
    """Follow hints to their end, checking that no state of knowledge comes twice."""
    met = set()
    while (advice := hint(game)).move:
        assert (game.position, game.seen) not in met
        met.add((game.position, game.seen))
        yield advice
        game.play(advice.move)


def wandered(game, moves):
    chance = random.Random(game.deal)
    for _ in range(moves):
        game.play(chance.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    "rules", [*DRAWING_RULES, "osmosis-limited", "peek", "peek-3", "peek-3-strict"]
)
@pytest.mark.parametrize(("deal", "moves"), [(1, 0), (2, 0), (3, 7), (4, 25)])
def test_following_hints_ends_in_a_win_or_in_no_moves_left(rules, deal, moves):
    game = wandered(Game(rules, deal), moves)
    for advice in coached(game):
        assert not re.search(r"%|chance|None(?! of)", advice.reason)
        if advice.move in ("draw", "redeal"):
            assert re.search(r"draw|turn the waste", advice.reason, re.IGNORECASE)
    assert game.is_won or game.is_seen_stuck
    assert hint(game).reason.startswith("The game is won" if game.is_won else "No moves left")


def test_a_short_last_group_does_not_send_the_coach_round_again():
    game = Game("osmosis-3-strict", 472)
    while (move := hint(game).move) != "KD":  # the last card of the stock
        assert len(game.moves) < 40
        game.play(move)


@pytest.mark.parametrize("rules", ["peek-3", "peek-3-strict"])
def test_hints_end_from_any_point_in_a_pass(rules):
    for position in plain.late_positions(60):
        list(coached(game := game_at(rules, position)))
        assert game.is_won or game.is_seen_stuck


@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3", "osmosis-limited", "peek-3-strict"])
@pytest.mark.parametrize("moves", [0, 5, 14, 30, 60])
def test_decks_that_have_looked_alike_get_the_same_hint(rules, moves):
    game = wandered(Game(rules, 401), moves)
    hidden = [card for card in game.deck if card not in game.seen]
    swaps = dict(zip(hidden, reversed(hidden), strict=True))
    twin = played(Game(rules, deck=[swaps.get(card, card) for card in game.deck]), game.moves)
    advice = hint(game)
    evaluator._evaluator.cache_clear()  # or the twin would only be given what was remembered
    assert hint(twin) == advice


def test_a_dead_game_is_not_announced_before_the_stock_has_been_seen():
    game = next(game for deal in range(1, 999) if (game := Game("osmosis-3", deal)).is_stuck)
    assert [advice.move for advice in coached(game)] == ["draw"] * 12


@pytest.mark.parametrize("rules", ["peek", "peek-3", "peek-3-strict"])
def test_in_peek_the_open_reserves_count_as_seen(rules):
    for deal in range(5, 12):
        game = Game(rules, deal)
        if solve(game).verdict == "winnable":
            list(coached(game))
            assert game.is_won, deal


def test_cards_seen_in_undone_moves_count():
    game = played(Game("osmosis-3", 401), ["draw"] * 12)
    game.restart()
    assert "Look through" in hint(Game("osmosis-3", 401)).reason
    assert "Look through" not in hint(game).reason


def test_it_does_not_go_round_to_look_once_that_has_a_price():
    game = played(Game("osmosis-3", 401), ["draw", "JC"])
    assert all("costs nothing" not in advice.reason for advice in coached(game))


@pytest.mark.parametrize("rules", ["peek-3", "peek-3-strict"])
def test_a_hopeless_game_still_gets_all_the_cards_home_that_it_can(rules):
    rule_set, choices = find_rules(rules), 0
    for position in plain.late_positions(120):
        if solve(game := game_at(rules, position)).verdict == "unwinnable":
            known = knowledge_of(game.view(), game.memory())
            decision = choose(rule_set, known, EFFORT)
            choices += bool(decision) and decision.reason is Reason.CARDS_HOME
            list(coached(game))
            assert game.position.cards_home == plain.most_home(rule_set, position)
    assert choices


@pytest.mark.parametrize(
    ("rules", "deal", "reason"),
    [
        ("osmosis", 1, "Play the .*. It is safe, and turns up a reserve card."),
        ("osmosis", 1, "Look through the stock first. Drawing costs nothing."),
        ("osmosis", 1, "Start a row with the .* of hearts. .*"),
        ("osmosis-3", 401, "Leave the jack of clubs for now. Draw until you reach the .*"),
        ("peek", 1, "Play the .*. It is safe, and uncovers the .*"),
    ],
)
def test_reasons_are_in_a_players_words(rules, deal, reason):
    assert any(re.fullmatch(reason, advice.reason) for advice in coached(Game(rules, deal)))
