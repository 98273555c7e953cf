import re

import pytest

from osmosis import Game
from osmosis.engine.record import MAX_MOVES
from tests.lines import WINNING_LINES
from tests.server.player import answer, refusal


def test_a_game_needs_no_body_and_no_sign_up(player):
    game = answer(player.post("/api/games"))
    assert (game["rules"], game["version"], game["kind"]) == ("osmosis", 0, "regular")
    assert game["legal"] == Game(deal=game["deal"]).legal_moves()
    assert player.reload(game) == game


def test_the_longest_deal_number_is_kept_exactly(player):
    assert player.reload(player.deal(10**20 - 1))["deal"] == "9" * 20


@pytest.mark.parametrize("rules", ["peek-3-strict", "canfield", "klondike-3"])
def test_a_game_of_each_family_is_stored_and_won(player, rules):
    deal, moves = WINNING_LINES[rules]
    game = player.deal(deal, rules)
    for first in range(0, len(moves), 40):
        game = player.play(game, *moves[first : first + 40])
        assert player.reload(game) == game
    assert (game["won"], game["home"]) == (True, 52)
    assert player.score(rules) == (1, 1)


@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3-strict", "canfield", "klondike-3"])
def test_no_reply_names_a_card_that_was_never_face_up(visitor, rules):
    deal, moves = WINNING_LINES[rules]
    game, mirror = visitor.deal(deal, rules), Game(rules, deal)
    for move in moves[:25]:
        body = {"version": game["version"], "moves": [move]}
        response = visitor.post(f"/api/games/{game['id']}/moves", json=body)
        game = answer(response)
        mirror.play(move)
        assert set(re.findall(r'"([2-9TJQKA][CDHS])\b', response.text)) == mirror.seen


def test_the_memory_outlasts_undo(player):
    drawn = player.play(player.deal(), "draw")
    memory = player.seek(drawn, 0)["memory"]
    assert [card for card in memory["stock"] if card] == drawn["view"]["piles"][-1]["cards"]


def test_a_request_plays_all_of_its_moves_or_none(player):
    game = player.deal()
    response = player.on(game, "moves", version=0, moves=["draw", "8H", "6D"])
    assert "The 6 of diamonds" in refusal(response, 422)
    assert player.reload(game) == game
    assert player.score() == (0, 0)


def test_a_retried_request_plays_nothing_twice(player):
    game = player.deal()
    played = player.play(game, "draw")
    assert "another tab" in refusal(player.on(game, "moves", version=0, moves=["draw"]), 409)
    assert player.reload(game) == played


def test_undo_redo_and_restart_keep_the_line(player):
    dealt = player.deal()
    end = player.play(dealt, "8H", "draw", "draw")
    start = player.seek(end, 0)
    assert (start["view"], start["played"], start["length"]) == (dealt["view"], 0, 3)
    again = player.seek(start, 3)
    assert (again["view"], again["version"], again["undos"]) == (end["view"], 3, 1)
    assert player.play(player.seek(again, 1), "KH")["length"] == 2


@pytest.mark.parametrize("to", [-1, 2, 10**30])
def test_a_seek_off_the_line_is_refused(visitor, to):
    game = visitor.play(visitor.deal(), "draw")
    assert "There is no move" in refusal(visitor.on(game, "seek", version=1, to=to), 422)


def test_drawing_on_is_one_change_that_ends_at_a_playable_card(player):
    game = player.change(player.deal(), "draw-on")
    assert (game["version"], player.reload(game)["steps"]) == (1, [[0, game["played"]]])
    assert any(play["source"] == "waste" for play in game["view"]["plays"])


def test_a_finish_that_would_take_a_decision_is_refused(visitor):
    game = visitor.deal(rules="osmosis-3")
    assert not game["can_finish"]
    refusal(visitor.on(game, "finish", version=0), 422)


def test_the_clock_only_grows_and_is_no_change_of_version(player):
    game = player.play(player.deal(), "draw", seconds=5.8)
    for seconds in (30, 12):
        assert player.do(game, "clock", seconds=seconds) is None
    assert player.reload(game) == {**game, "seconds": 30}


def test_a_game_at_its_greatest_length_can_still_be_undone(visitor):
    game, moves = visitor.deal(), (["draw"] * 35 + ["redeal"]) * 300
    for first in range(0, MAX_MOVES, 1000):
        game = visitor.play(game, *moves[first : first + 1000])
    response = visitor.on(game, "moves", version=game["version"], moves=["draw"])
    assert "10,000 moves" in refusal(response, 422)
    assert visitor.play(visitor.seek(game, 0), "draw")["length"] == 1


def test_another_players_game_is_not_found(player, other):
    game = player.deal()
    other.deal()
    bodies = {
        "moves": {"version": 0, "moves": ["draw"]},
        "seek": {"version": 0, "to": 0},
        "clock": {"seconds": 1},
        **{action: {"version": 0} for action in ("finish", "draw-on")},
        **{action: {} for action in ("hint", "solution", "review", "replay")},
    }
    responses = [
        *(other.on(game, action, **body) for action, body in bodies.items()),
        *(other.get(f"/api/games/{path}") for path in (game["id"], f"{game['id']}/record", "%00")),
        other.post("/api/feedback", json={"message": "Hello", "game": game["id"]}),
    ]
    assert {refusal(response, 404) for response in responses} == {"There is no such game"}
    assert player.reload(game) == game


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b'{"rules": "spider"}', "no rules named 'spider'"),
        (b'{"rules": "\\ud800"}', "must be a JSON object"),
        (b'{"deal": "0"}', "not a deal number"),
        (b'{"deal": true}', "'deal' is not right"),
        (b'{"dael": "5"}', "'dael' is not part of this request"),
        (b'{"level": "hard"}', "'level' is not right"),
        (b'{"deal": "5", "level": "easy"}', "not both"),
        (b"[]", "must be a JSON object"),
        (b'{"rules"', "must be a JSON object"),
    ],
)
def test_a_bad_request_gets_one_sentence(visitor, body, words):
    json = {"Content-Type": "application/json"}
    assert words in refusal(visitor.post("/api/games", content=body, headers=json), 422)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"moves": ["draw"]}, "needs 'version'"),
        ({"version": 0, "moves": []}, "from 1 to 1,000 moves"),
        ({"version": 0, "moves": ["fly"]}, "'fly' is not a move"),
        ({"version": 0, "moves": ["draw"], "seconds": -1}, "'seconds' is not right"),
    ],
)
def test_a_bad_move_gets_one_sentence(visitor, body, words):
    assert words in refusal(visitor.on(visitor.deal(), "moves", **body), 422)
