"""The solver on positions, known and half known."""

from itertools import permutations

import pytest

from osmosis import Game, Verdict, chances, review, solve
from osmosis.engine.catalog import RULE_SETS
from tests.engine.midgames import midgame, text_of
from tests.engine.tables import played

BUDGET = 3000


def hidden_cards(game):
    shown = {card for pile in game.view().piles for card in pile.cards}
    position = game.position
    return [c for pile in (*position.buried, position.talon.stock) for c in pile if c not in shown]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_position_gets_the_answer_of_the_game_that_it_came_from(rules):
    verdicts = set()
    for deal in range(1, 13):
        game = midgame(rules, deal)
        answer, found = solve(game, BUDGET), chances(text_of(game), rules, BUDGET)
        assert solve(Game(rules, position=text_of(game)), BUDGET) == answer
        assert (found.verdict, found.moves) == (answer.verdict, answer.moves)
        if found.moves:
            assert found.move == found.moves[0]
            assert played(game, " ".join(found.moves)).is_won
        verdicts.add(found.verdict)
    assert verdicts - {Verdict.UNKNOWN}


@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3", "peek-limited", "canfield", "klondike"])
def test_a_few_unseen_cards_are_tried_in_every_order(rules):
    for deal in range(1, 9):
        game = midgame(rules, deal)
        unseen = hidden_cards(game)[1::2][:3]
        text = text_of(game, unseen)
        each = [
            solve(Game(rules, position=text.replace("??", "{}").format(*order)), BUDGET).verdict
            for order in permutations(unseen)
        ]
        found = chances(text, rules, BUDGET)
        if Verdict.UNKNOWN not in each:
            assert found.interval == pytest.approx([each.count(Verdict.WINNABLE) / len(each)] * 2)
            assert found.verdict == (each[0] if len(set(each)) == 1 else Verdict.UNKNOWN)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_printout_gets_a_legal_move_and_never_a_false_verdict(rules):
    for deal in (2, 5):
        game = midgame(rules, deal)
        found = chances(str(game), budget=50)
        assert found.move in (*game.legal_moves(), None)
        assert found.verdict in (Verdict.UNKNOWN, solve(game, BUDGET).verdict)
        assert found.interval[0] <= found.share <= found.interval[1]


def test_the_share_of_a_sample_lies_close_to_that_of_random_games():
    text = str(Game("osmosis", 4))
    found = chances(text)
    assert (found.ways, found.tried) == (
        47 * 46 * 45 * 44 * 43 * 42 * 41 * 40 * 39 * 38 * 37 * 36,
        1000,
    )
    assert found == chances(text)
    assert 0.02 < found.interval[1] - found.interval[0] < 0.07
    won = sum(solve(Game(position=text)).verdict == Verdict.WINNABLE for _ in range(400))
    assert abs(won / 400 - found.share) < 0.18  # six standard deviations


@pytest.mark.parametrize("rules", ["osmosis", "peek", "klondike"])
def test_in_draw_one_the_order_of_the_stock_is_not_needed(rules):
    for deal in range(1, 9):
        game = midgame(rules, deal)
        lines = text_of(game).splitlines()
        text = "\n".join(line for line in lines if not line.startswith(("Stock", "Waste")))
        found = chances(text, rules)
        assert (found.ways, found.verdict) == (1, solve(game).verdict)


def test_locked_reserves_are_a_verdict_however_many_cards_are_unseen():
    game = Game(deal=617)
    found = chances(text_of(game, [c for c in hidden_cards(game) if c != "TD"]))
    assert (found.verdict, found.tried) == (Verdict.UNWINNABLE, 0)
    assert "6 of diamonds waits for the 10 of diamonds" in found.reason


def test_a_game_from_a_position_is_reviewed_from_there():
    game = Game("osmosis", position=text_of(Game(deal=19)))
    while not game.is_stuck:
        game.play(game.legal_moves()[0])
    original = played(Game(deal=19), " ".join(game.moves))
    assert review(game).winnable == review(original).winnable
    assert review(game).outcome == "lost"


def test_the_review_of_a_lost_position_does_not_blame_its_deal():
    game = Game(deal=19)
    while not game.is_stuck:
        game.play(game.legal_moves()[0])
    found = review(Game(position=text_of(game)))
    assert found.outcome == "never-winnable"
    assert "deal" not in found.summary
