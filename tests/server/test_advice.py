import pytest

from osmosis import Game, hint
from tests.lines import LOST_GAME
from tests.server.player import UNWINNABLE, refusal


def test_a_hint_is_the_coachs_and_is_counted(player):
    game, advice = player.deal(), hint(Game(deal=617))
    told = {"move": advice.move, "reason": advice.reason, "cards": list(advice.cards)}
    assert player.do(game, "hint") == told
    assert player.reload(game) == {**game, "hints": 1, "helped": True}


def test_a_hint_without_a_move_is_no_help(visitor):
    game = visitor.win()
    assert visitor.do(game, "hint")["move"] is None
    assert visitor.reload(game) == game


def test_the_solution_wins_from_where_the_game_stands(player):
    game = player.nearly_win("osmosis-3", left=60)
    solution = player.do(game, "solution")
    assert solution["verdict"] == "winnable"
    won = player.play(game, *solution["moves"])
    assert (won["won"], won["helped"]) == (True, True)


def test_a_hopeless_deal_is_called_so(visitor):
    game = visitor.deal(UNWINNABLE)
    solution = visitor.do(game, "solution")
    assert (solution["verdict"], solution["moves"]) == ("unwinnable", [])
    assert visitor.do(game, "review")["outcome"] == "never-winnable"


def test_a_review_finds_the_losing_move_and_a_retry_counts_for_nothing(player):
    mirror = Game("osmosis-3", 3)  # can be won, but not by the first legal card
    while not mirror.is_stuck:
        mirror.play(mirror.legal_moves()[0])
    game = player.play(player.deal(mirror.deal, "osmosis-3"), *mirror.moves)
    game = player.seek(game, game["played"] - 1)
    review = player.do(game, "review")
    point = review["turning_point"]
    assert (review["outcome"], review["game"]["view"]) == ("lost", game["view"])
    assert player.reload(game) == {**game, "helped": True}

    copy = player.play(player.do(game, "replay", move=point["number"] - 1), point["better"])
    assert player.play(copy, *player.do(copy, "solution")["moves"])["won"]
    assert player.score("osmosis-3") == (1, 0)


def test_a_review_can_walk_through_a_game_and_change_nothing_but_the_help_taken(player):
    game = player.play(player.deal(4, "osmosis-3"), *LOST_GAME)
    review = player.do(game, "review")
    assert (review["game"]["id"], review["turning_point"]["number"]) == (game["id"], 35)
    before = player.ask(f"games/{game['id']}", move=34)
    assert (before["played"], before["length"], "QD" in before["legal"]) == (34, 37, True)
    assert player.reload(game) == {**game, "helped": True}
    assert player.ask("history")["practice"] == []

    retry = player.do(game, "replay?move=34")
    assert (retry["kind"], retry["view"], retry["length"]) == ("practice", before["view"], 34)
    assert [entry["id"] for entry in player.ask("history")["practice"]] == [retry["id"]]
    assert "no move 38" in refusal(player.get(f"/api/games/{game['id']}?move=38"), 422)


@pytest.mark.parametrize("question", ["hint", "solution"])
def test_no_answer_is_given_about_a_position_that_the_asker_has_not_seen(visitor, question):
    game = visitor.play(visitor.deal(), "draw")
    refusal(visitor.on(game, f"{question}?version=0"), 409)
    assert visitor.reload(game) == game
    assert visitor.do(game, f"{question}?version=1")


def test_a_game_restarted_after_its_win_can_be_reviewed_as_it_was_decided(player):
    game = player.play(player.seek(player.win(), 0), "draw")
    assert player.do(game, "review")["outcome"] == "alive"
    assert player.do(game, "review?as_decided=true")["outcome"] == "won"


def test_a_game_with_columns_has_all_that_needs_a_solver(visitor):
    daily = visitor.tell("table", rules="canfield", date="2024-02-29")
    assert visitor.do(daily, "solution")["verdict"] == "winnable"
    game = visitor.tell("games", rules="canfield")
    assert game["level"] == "winnable"
    assert visitor.do(game, "review")["outcome"] == "alive"
    assert visitor.do(game, "hint")["move"] in game["legal"]
