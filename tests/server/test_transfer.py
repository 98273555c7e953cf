"""Export, import and delete."""

import io
import json
import resource
import tracemalloc

import pytest

from osmosis import Game, solve
from osmosis.engine.errors import BadInput
from osmosis.play.operations.transfer import GAME_BYTES
from osmosis.server import export_file
from tests.lines import WINNING_LINES, winning_lines
from tests.server.player import Player, answer, refusal
from tests.serving import Server
from tests.waiting import eventually

DEAL, LINE = WINNING_LINES["osmosis"]


def imported(**counts):
    return dict.fromkeys(["added", "known", "branches", "solved", "practice"], 0) | counts


def edited(export, **changes):
    """An export with changes to its last game."""
    archive = json.loads(export)
    archive["games"][-1] |= changes
    return json.dumps(archive).encode()


def test_a_record_moves_to_another_device_whole_and_twice_changes_nothing(player, other):
    player.play(player.seek(player.win(seconds=80), 0), "draw")  # won, and played on otherwise
    player.win("canfield")
    player.lose(winning_lines(1)[0].deal)
    player.do(player.play(player.tell("table", date="2024-02-29"), "draw"), "hint")
    in_progress = player.seek(player.play(player.deal(), "draw", "draw", seconds=9), 1)
    other.tell("table")  # opening the page has dealt a game there

    export = player.export()
    assert answer(other.offer(export)) == imported(added=5, known=0)
    for device in (other, player):
        assert answer(device.offer(export)) == imported(added=0, known=5)
        eventually(lambda device=device: device.ask("stats")["winnable_played"] == 3)
    for figures in ("stats", "history", "daily"):
        assert other.ask(figures) == player.ask(figures)
    assert other.tell("table", rules="osmosis") == in_progress


def test_an_import_never_ends_the_game_in_progress(player, other):
    player.play(player.deal(), "draw")
    own = other.play(other.deal(), "8H")
    answer(other.offer(player.export()))
    assert other.tell("table") == own
    assert other.results() == [None, None]


def test_a_game_finished_elsewhere_catches_up_and_counts_once(player, other):
    game = player.nearly_win()
    before = player.export()
    answer(other.offer(before))
    other.play(other.tell("table"), LINE[-1], seconds=70)
    assert answer(player.offer(other.export())) == imported(added=0, known=1)
    answer(player.offer(before))
    assert player.score() == (1, 1)
    assert player.reload(game).items() >= {"won": True, "version": 2, "seconds": 70}.items()


def test_two_devices_reach_the_same_game_after_an_undo_on_one(player, other):
    game = player.play(player.deal(DEAL), "draw", "draw", "draw")
    answer(other.offer(player.export()))
    theirs = other.play(other.seek(other.tell("table"), 0), *LINE[:20])
    answer(player.offer(other.export()))
    assert player.tell("table") == theirs
    refusal(player.on(game, "moves", version=game["version"], moves=["draw"]), 409)


def test_a_line_that_loses_a_merge_can_be_found_and_played_on(player, other):
    game = player.play(player.deal(DEAL), "draw")
    answer(other.offer(player.export()))
    ours = player.play(game, "draw")
    other.play(other.tell("table"), "8C")
    assert answer(player.offer(other.export())) == imported(added=0, known=1, branches=1)
    [branch] = player.ask("history")["practice"]
    assert (branch["branch"], player.reload(branch)["view"]) == (True, ours["view"])
    assert player.score() == (1, 0)


def test_an_imported_game_that_is_not_on_the_table_can_be_continued_and_won(player, other):
    game = player.nearly_win()
    other.play(other.tell("table"), "draw")
    answer(other.offer(player.export()))
    game = other.reload(game)
    assert not game["replaced"]
    assert other.play(game, LINE[-1])["result"] == "won"
    assert (other.tell("table")["id"], other.score()) == (game["id"], (2, 1))


def test_a_day_that_was_won_on_one_device_opens_as_won_on_both(player, other):
    day = player.tell("table", date="2024-02-29")
    player.play(day, *solve(Game(deal=day["deal"])).moves)
    other.play(other.tell("table", date="2024-02-29"), "draw")
    answer(player.offer(other.export()))
    answer(other.offer(player.export()))
    for device in (player, other):
        assert device.ask("daily")["days"] == {"2024-02-29": "won"}
        assert device.tell("table", date="2024-02-29")["won"]


def test_a_record_of_many_pages_moves_whole(player, other):
    player.lose()
    file = json.loads(player.export())
    file["games"] = [file["games"][0] | {"id": f"{n:016x}", "level": "easy"} for n in range(450)]
    assert answer(player.offer(json.dumps(file)))["added"] == 450
    assert answer(other.offer(player.export()))["added"] == 451
    other.delete("/api/games")
    assert other.ask("export")["games"] == []


def test_a_file_is_read_in_far_less_memory_than_its_size():
    entries = [{"moves": "draw " * 200}] * 8000
    file = io.BytesIO(json.dumps({"games": entries}).encode())
    tracemalloc.start()
    try:
        assert export_file.outline(file) == {"games": []}
        assert sum(map(len, export_file.batches(file, 100))) == len(entries)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < file.tell() / 4


@pytest.mark.parametrize("large", [{"moves": "draw " * 4_000_000}, {"steps": [[0, 1]] * 400_000}])
def test_an_oversized_game_is_refused_before_it_is_held(large):
    file = io.BytesIO(json.dumps({"games": [{}, large]}).encode())
    with pytest.raises(BadInput, match="a game of over 1 MB"):
        export_file.outline(file)
    assert file.tell() < 1.2 * GAME_BYTES


def test_large_games_are_checked_a_few_at_a_time():
    file = io.BytesIO(json.dumps({"games": [{"moves": "x" * 600_000}] * 5}).encode())
    assert list(map(len, export_file.batches(file, 100))) == [2, 2, 1]


def test_a_full_temporary_disk_is_named_and_imports_nothing(tmp_path):
    with Server(tmp_path / "games.db") as server, Player(server) as player:
        player.win()
        export = player.export()
        player.cookies.clear()
        room = 4 * GAME_BYTES  # more than the database needs, and less than the file
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, room))
        assert "temporary disk is full" in refusal(player.offer(export + b" " * room), 503)
        assert player.results() == []
        assert answer(player.offer(export)) == imported(added=1)
        assert "Traceback" not in server.log


def test_practice_and_a_game_of_the_players_own_deck_are_in_the_export(player, other):
    own = player.tell("records", record=Game(deck=Game(deal=5).deck).record())
    again = player.play(player.do(player.win(), "replay"), "draw")
    player.deal()  # which nobody has played, and which its number gives again
    export = player.export()
    assert {game["id"] for game in json.loads(export)["practice"]} == {own["id"], again["id"]}
    assert answer(other.offer(export)) == imported(added=1, practice=2)
    assert [other.reload(game) for game in (own, again)] == [own, again]
    assert not any(game["branch"] for game in other.ask("history")["practice"])


def test_history_finds_the_latest_practice_and_every_game_of_an_own_deck(player):
    own = player.tell("records", record=Game(deck=Game(deal=5).deck).record())
    player.play(own, "draw")
    played = [player.play(player.do(player.deal(n), "replay"), "draw")["id"] for n in range(1, 8)]
    assert [game["id"] for game in player.ask("history")["practice"]] == [*played[:1:-1], own["id"]]


def test_results_come_from_replaying_the_moves(player, other):
    player.lose()
    ending = {"at": "2024-01-01T00:00:00Z", "seconds": 1, "helped": False, "outcome": "won"}
    archive = json.loads(edited(player.export(), ending=ending, result="won", home=52))
    archive["games"] *= 3
    assert answer(other.offer(json.dumps(archive))) == imported(added=1, known=2)
    assert (other.score(), other.results()) == ((1, 0), ["lost"])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"moves": "draw 6D"}, "game 2: Move 2: The 6 of diamonds"),
        ({"moves": ""}, "moves are missing"),
        ({"deal": None}, "moves are missing"),
        ({"rules": "spider"}, "no rules named 'spider'"),
        ({"played": 7}, "There is no move 7"),
        ({"kind": "daily"}, "needs a date"),
        ({"seconds": 10**12}, "seconds is not valid"),
        ({"id": "\0"}, "id is not valid"),
        ({"started_at": "9999-12-31T23:59:59-23:00"}, "started_at is not valid"),
        ({"stamps": {"a": "late"}}, "stamps is not valid"),
        ({"steps": [[0, 5]]}, "steps is not valid"),
        ({"furthest": "6D"}, "Move 1: The 6 of diamonds"),
        ({"ending": {"seconds": 1, "helped": False}}, "ending.at is missing"),
    ],
)
def test_one_bad_game_refuses_the_file_and_is_named(visitor, changes, words):
    visitor.lose(2)
    visitor.lose()
    export = edited(visitor.export(), **changes)
    visitor.cookies.clear()
    assert words in refusal(visitor.offer(export), 422)
    assert visitor.results() == []


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not an Osmosis export"),
        (b"\x89PNG", "not an Osmosis export"),
        (b'{"games": []}', "not an Osmosis export"),
        (b'{"format": "osmosis-export", "version": 1, "games": [', "cut short"),
        (b'{"format": "osmosis-export", "version": 1}', "damaged"),
        (b'{"format": "osmosis-export", "version": 2}', "newer release"),
        pytest.param(b"[" * 100_000, "not an Osmosis export", id="nested"),
    ],
)
def test_a_file_that_is_no_export_is_called_so(visitor, data, words):
    assert words in refusal(visitor.offer(data), 422)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_survives_a_windows_editor(visitor, encoding):
    visitor.win()
    export = visitor.export().decode().replace("\n", "\r\n").encode(encoding)
    visitor.cookies.clear()
    assert answer(visitor.offer(export))["added"] == 1


def test_deleting_takes_everything_of_one_player(player, other):
    game = player.win()
    other.win()
    assert player.delete("/api/games").status_code == 204
    refusal(player.get(f"/api/games/{game['id']}"), 404)
    assert (player.score(), other.score()) == ((0, 0), (1, 1))
