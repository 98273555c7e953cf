"""Lessons and puzzles through the API and the database."""

import pytest

from tests.lines import LOST_GAME
from tests.server.player import Player, answer, refusal

LESSON = "draw QS draw draw redeal draw AH draw draw redeal draw AC"


def solve_lesson(player):
    game = player.play(player.tell("learn", name="lesson-planning-a-pass"), *LESSON.split())
    return player.change(game, "finish")


def test_a_lesson_is_resumed_solved_exported_and_deleted_and_is_no_game(player, server):
    begun = player.play(player.tell("learn", name="puzzle-300"), "draw")
    assert player.tell("learn", name="puzzle-300") == begun
    assert solve_lesson(player)["exercise"]["next"] == "lesson-waiting-for-a-suit"
    assert player.ask("learn")["lessons"][6]["solved"]
    assert player.ask("history") == {"games": [], "next": None, "practice": [], "tables": []}
    assert (player.score("peek-3"), player.ask("unfinished")) == ((0, 0), [])

    with Player(server) as other:
        imported = answer(other.offer(player.export()))
        assert (imported["added"], imported["known"], imported["solved"]) == (0, 0, 1)
        assert other.ask("learn")["lessons"] == player.ask("learn")["lessons"]
    player.delete("/api/games")
    assert not player.ask("learn")["lessons"][6]["solved"]


def test_a_lost_game_comes_back_for_its_own_player_and_checking_it_is_no_help(player, server):
    lost = player.play(player.deal(4, "osmosis-3"), *LOST_GAME)
    assert "lesson or a puzzle" in refusal(player.on(lost, "check"), 422)
    player.deal(rules="osmosis-3")
    [task] = player.ask("learn")["mistakes"]
    puzzle = player.play(player.tell("learn", name=task["name"]), "QD", "QC")
    assert player.do(puzzle, "check")["lost_after"] == 0
    assert not player.reload(puzzle)["helped"]
    with Player(server) as other:
        refusal(other.post("/api/learn", json={"name": task["name"]}), 404)


@pytest.mark.parametrize(
    ("name", "said"),
    [("puzzle-0", "they run from 1 to 540"), ("lesson-chess", "no lesson"), ("", "no lesson")],
)
def test_an_unknown_exercise_is_refused_with_the_way_to_a_real_one(visitor, name, said):
    assert said in refusal(visitor.post("/api/learn", json={"name": name}), 422)
