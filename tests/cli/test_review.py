import re

import pytest

from osmosis import Game
from tests.engine.tables import played
from tests.lines import LOST_GAME, on_the_way

# Deal 401 can be won after the jack of clubs, but not after going round the stock from there.
LOST = played(Game("osmosis-3", 401), "draw JC" + " draw" * 11 + " redeal draw")


@pytest.fixture
def saved(tmp_path):
    def save(game, change=str, encoding="utf-8"):
        (file := tmp_path / "game.txt").write_text(change(game.record()), encoding)
        return file

    return save


def test_a_lost_game_has_its_losing_move_marked_and_explained(osmosis, saved):
    file = saved(LOST, encoding="utf-16")
    answer = osmosis("review", file, "--json").json
    point = answer["turning_point"]
    number = point["number"]
    assert (answer["outcome"], answer["moves"]) == ("lost", list(LOST.moves))
    assert answer["winnable"].index(False) == number

    words = osmosis("review", file).words
    assert words.startswith(f"Osmosis, draw three: deal 401 {answer['summary']}")
    assert point["explanation"] in words
    assert f"from the deal to move {number - 1} Lost" in words
    assert f"{number}. {point['move']} <- lost here" in words


def test_the_cause_is_named_and_the_next_pass_shown_both_ways(osmosis, saved):
    words = osmosis("review", saved(played(Game("osmosis-3", 4), " ".join(LOST_GAME)))).words
    assert "Taking the queen of diamonds hides the 6 of hearts" in words
    assert re.search(r"Not taken .*QD.* \[6H\] \| .* If taken .*\[6H\] \w", words)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-be", "utf-32"])
def test_a_record_is_read_in_any_usual_encoding(osmosis, saved, encoding):
    file = saved(LOST, lambda text: text.replace(" x", " \N{MULTIPLICATION SIGN}"), encoding)
    assert osmosis("review", file, "--json").json["moves"] == list(LOST.moves)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (on_the_way("osmosis-3"), "Won in 83 moves. Move 5: You started spades"),
        (on_the_way("osmosis-3", 10), "can still be won"),
        (Game("osmosis", 617), "could never be won"),
    ],
)
def test_other_outcomes_mark_no_move(osmosis, saved, game, said):
    words = osmosis("review", saved(game)).words
    assert said in words
    assert "lost here" not in words


@pytest.mark.parametrize(
    ("game", "change", "message"),
    [
        (LOST, lambda text: text.replace("JC", "JC JC"), "Move 3, JC: The jack of clubs is"),
        (LOST, lambda text: "Dear Sam", "This is not a game record"),
    ],
)
def test_what_cannot_be_reviewed_is_refused(osmosis, saved, game, change, message):
    run = osmosis("review", saved(game, change))
    assert (run.code, run.out) == (1, "")
    assert message in run.err
