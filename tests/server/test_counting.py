"""What counts, and the figures that follow."""

from concurrent.futures import ThreadPoolExecutor

from osmosis import Game
from tests.lines import WINNING_LINES, winning_lines
from tests.server.player import UNWINNABLE, refusal
from tests.waiting import eventually

DEAL, LINE = WINNING_LINES["osmosis"]


def test_a_stranger_has_empty_figures_and_gets_no_cookie(player):
    assert not any(player.ask("stats").values())
    assert player.ask("history") == {"games": [], "next": None, "practice": [], "tables": []}
    assert player.ask("daily") == {"days": {}, "streak": 0, "stars": {}}
    assert player.ask("export")["games"] == []
    assert not player.cookies


def test_a_game_counts_from_its_first_move_even_if_that_is_undone(player):
    player.deal()
    game = player.deal()
    assert player.score() == (0, 0)
    game = player.seek(player.play(game, "draw"), 0)
    assert (player.score(), player.results()) == ((1, 0), [None])
    player.deal()
    assert (player.score(), player.results()) == ((1, 0), ["lost"])


def test_a_player_can_be_told_which_games_a_new_one_would_lose(player):
    player.deal(rules="peek")
    player.seek(player.win("osmosis-3"), 0)
    player.play(player.tell("table", rules="canfield", deal="5"), "draw")
    game = player.play(player.deal(), "draw")
    assert (player.ask("unfinished"), game["replaced"]) == (["osmosis"], False)
    player.deal()
    assert (player.ask("unfinished"), player.reload(game)["replaced"]) == ([], True)


def test_stuck_is_not_final(player):
    mirror = Game(deal=UNWINNABLE)
    while not mirror.is_seen_stuck:
        mirror.play(mirror.legal_moves()[0])
    assert player.play(player.deal(UNWINNABLE), *mirror.moves)["stuck"]
    assert player.results() == [None]


def test_wins_never_exceed_games_by_restart_undo_or_reload(player):
    game = player.play(player.seek(player.nearly_win(), 0), *LINE, seconds=90)
    figures, history = player.ask("stats"), player.ask("history")
    assert (figures["played"], figures["won"], figures["best_seconds"]) == (1, 1, 90)

    game = player.play(player.seek(game, len(LINE) - 1), LINE[-1], seconds=95)
    game = player.seek(player.seek(game, 0), len(LINE))
    assert player.tell("table") == game
    player.do(player.play(player.seek(game, 0), "draw"), "hint")
    player.deal()
    assert (player.ask("stats"), player.ask("history")) == (figures, history)


def test_wins_never_exceed_games_by_two_tabs(player):
    game = player.nearly_win()
    with ThreadPoolExecutor(6) as tabs:
        tries = tabs.map(lambda _: player.on(game, "moves", version=1, moves=LINE[-1:]), range(6))
    assert sorted(response.status_code for response in tries) == [200] + [409] * 5
    assert player.score() == (1, 1)


def test_an_abandoned_game_that_is_played_on_stays_lost_until_it_is_won(player):
    game = player.nearly_win(left=2)
    player.deal()
    game = player.play(game, LINE[-2])
    assert (player.score(), player.results()) == ((1, 0), ["lost"])
    player.seek(player.play(game, LINE[-1]), 0)
    assert (player.score(), player.results()) == ((1, 1), ["won"])


def test_a_first_move_that_races_a_new_game_is_counted_at_most_once(player):
    with ThreadPoolExecutor(2) as tabs:
        for deal in range(1, 9):
            move = tabs.submit(player.play, player.deal(deal), "draw")
            tabs.submit(player.deal).result()
            move.result()
    assert (player.score(), player.results()) == ((8, 0), ["lost"] * 8)


def test_the_automatic_finish_is_won_and_counted_in_one_request(player):
    game = player.nearly_win(left=10)
    assert game["can_finish"]
    player.change(game, "finish")  # and the page is closed while the cards fly
    assert player.score() == (1, 1)
    refusal(player.on(game, "finish", version=game["version"]), 409)
    assert player.tell("table")["won"]
    assert player.score() == (1, 1)


def test_a_replay_is_practice(player):
    replay = player.do(player.lose(DEAL), "replay")
    assert player.play(replay, *LINE)["won"]
    assert (player.score(), player.results()) == ((1, 0), ["lost"])


def test_wins_are_set_against_the_deals_that_could_be_won(player):
    player.lose(UNWINNABLE)
    player.lose(winning_lines(2)[0].deal)
    player.win()
    player.play(player.tell("games", level="winnable"), "draw")
    # The figures must not tell whether a game still in play can be won.
    player.play(player.tell("table", deal=str(winning_lines(2)[1].deal)), "draw")
    eventually(lambda: player.ask("stats")["winnable_played"] >= 3)
    figures = player.ask("stats")
    assert (figures["played"], figures["winnable_played"], figures["winnable_won"]) == (5, 3, 1)


def test_the_history_pages_through_every_game_newest_first(player):
    ids = [player.play(player.deal(n), "draw", "draw", seconds=7)["id"] for n in range(1, 24)]
    first = player.ask("history")
    player.play(player.deal(), "draw")  # shifts nothing
    second = player.ask("history", before=first["next"])
    assert [game["id"] for game in first["games"] + second["games"]] == ids[::-1]
    assert (len(first["games"]), second["next"]) == (20, None)
    shown = {"kind": "regular", "home": 1, "played": 2, "seconds": 7}
    assert all(game.items() >= shown.items() for game in first["games"])
    assert "'before'" in refusal(player.get("/api/history?before=yesterday"), 422)
