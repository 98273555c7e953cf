import re
from copy import copy

import pytest

from osmosis import Game, hint, solve
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.review import review
from osmosis.engine.cards import SUIT_NAMES
from osmosis.engine.games.osmosis import suit_picked
from tests.analysis.plain import DRAWING_RULES, played, played_first_legal
from tests.lines import on_the_way, to_card


def test_a_won_game():
    game = on_the_way("osmosis-3")
    found = review(game)
    assert (found.outcome, found.summary) == ("won", f"Won in {len(game.moves)} moves.")
    assert (found.winnable, found.turning_point) == ((True,) * (len(game.moves) + 1), None)


@pytest.mark.parametrize("moves", [0, 20])
def test_a_game_that_can_still_be_won(moves):
    found = review(on_the_way("osmosis-3", moves))
    assert (found.outcome, found.winnable) == ("alive", (True,) * (moves + 1))


def test_a_deal_that_could_never_be_won_says_why():
    found = review(played_first_legal("osmosis-3", 2))
    assert (found.outcome, set(found.winnable)) == ("never-winnable", {False})
    assert "The queen of spades waits for the queen of diamonds" in found.answer[1].text


def test_running_out_of_budget_blames_nobody():
    game = played_first_legal("osmosis-3", 99982)
    found = review(game, EFFORT._replace(positions=20))
    assert (found.outcome, found.turning_point) == ("unknown", None)
    assert (found.winnable[0], found.winnable[-1]) == (None, False)
    assert len(found.winnable) == len(game.moves) + 1


@pytest.mark.parametrize("rules", DRAWING_RULES)
def test_the_losing_move_is_found_and_the_better_one_keeps_the_game_alive(rules):
    games = [played_first_legal(rules, deal) for deal in range(1, 21)]
    lost = [(game, found) for game in games if (found := review(game)).outcome == "lost"]
    assert lost
    for game, found in lost:
        point, after = found.turning_point, len(game.moves) + 1 - found.turning_point.number
        assert found.winnable == (True,) * point.number + (False,) * after
        assert game.moves[point.number - 1] == point.move
        assert f"Lost at move {point.number}" in found.summary
        game.go_to(point.number)
        assert solve(game).verdict == "unwinnable"
        game.undo()
        assert solve(played(game, [point.better])).verdict == "winnable"


def test_in_draw_one_the_answer_names_a_suit_that_wins():
    games = [played_first_legal("osmosis", deal) for deal in range(1, 60)]
    points = [(game, point) for game in games if (point := review(game).turning_point)]
    assert len(points) > 5
    for game, point in points:
        name = re.search(r"Start a row with the \w+ of (\w+)", point.explanation)[1]
        starter = point.move[0] + next(suit for suit in SUIT_NAMES if SUIT_NAMES[suit] == name)
        assert starter != point.move
        game.go_to(point.number - 1)
        while starter not in game.legal_moves():
            game.play([*game.view().safe, game.legal_moves()[-1]][0])
        assert solve(played(game, [starter])).verdict == "winnable"


@pytest.mark.parametrize("deal", [19, 40])
def test_a_losing_pick_before_the_look_through_the_stock_is_the_mistake(deal):
    game = played_first_legal("osmosis", deal)
    point = review(game).turning_point
    assert "redeal" not in game.moves[: point.number]
    assert point.blame == "mistake"
    assert "part of the stock not yet turned" in point.explanation


def losing_picks(rules, deal):
    """Each made after the look and every safe card, in a game that the hints lead."""
    game = Game(rules, deal)
    while not game.position.foundations[2] and solve(game).verdict == "winnable":
        move = hint(game).move
        if suit_picked(game.position, move):
            for suit in "CDHS":
                line = to_base_card(game, move[0] + suit)
                if line and solve(lost := played(copy(game), line)).verdict == "unwinnable":
                    yield lost
        game.play(move)


def to_base_card(game, card):
    if card in game.position.talon.rewound.stock or card in game.legal_moves():
        return to_card(game, card)
    return None


@pytest.mark.parametrize("rules", ["osmosis", "peek"])
def test_in_draw_one_a_wrong_pick_gets_the_winning_suit_the_odds_and_a_warning_on_the_table(rules):
    mistakes = 0
    for game in (
        lost for deal in (*range(1, 30), 85, 98, 388) for lost in losing_picks(rules, deal)
    ):
        found = review(game)
        point, unstarted = found.turning_point, game.positions[-2].foundations.count(())
        assert re.match("The suit that wins is|Both", found.answer[0].text)
        assert len(point.suits) == unstarted
        assert any(remark.suits for remark in found.answer) == (rules == "osmosis")
        if point.blame == "mistake":
            mistakes += 1
            warning = "must wait for|lock the reserves|on top|are buried"
            assert re.search(warning, found.answer[-1].text), game
    assert mistakes > 3


def test_a_move_that_the_coach_clearly_rejects_is_a_mistake():
    point = review(played_first_legal("osmosis-3", 10)).turning_point
    assert (point.move, point.blame) == ("8H", "mistake")


def test_a_draw_can_be_the_losing_move():
    game = played(Game("osmosis-3", 401), ["draw", "JC", *["draw"] * 11, "redeal"])
    assert review(game).turning_point.move == "draw"


def test_a_game_lost_by_following_the_coach_is_bad_luck():
    points = []
    for deal in range(1, 40):
        game = Game("osmosis", deal)
        while solve(game).verdict == "winnable" and not game.position.foundations[2]:
            game.play(hint(game).move)
        points += filter(None, [review(game).turning_point])
    assert {point.blame for point in points} == {"bad luck"}
