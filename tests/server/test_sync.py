"""What a device sends and gets. test_three_devices.py has the page's own code do it."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from osmosis.play import shared
from osmosis.play.codec import decode, encode
from osmosis.play.rows import row_of
from osmosis.site.build import BUILD
from osmosis.store import feedback
from osmosis.store.database import Database
from osmosis.store.games import Games
from tests.lines import WINNING_LINES
from tests.play.copies import NOON, Copy
from tests.server.player import Player, answer, refusal
from tests.waiting import eventually

DEAL, LINE = WINNING_LINES["osmosis"]


def played_offline(*lines, at=NOON):
    copy = Copy("a", at)
    for deal, line in enumerate(lines, DEAL):
        copy.play(copy.deal(deal), *line)
    return list(map(encode, copy.games.values()))


def tombstone(document):
    return {"id": document["id"], "deleted": True, "stamps": document["stamps"]}


def notes(server, saying):
    with closing(Database(server.database)) as database, database.connected() as connection:
        return [note for _, note in feedback.received(connection) if note.message == saying]


def test_one_bad_game_holds_up_no_other_and_no_claim_is_trusted(player):
    won, cheat, broken = played_offline(LINE, ["draw"], ["draw"])
    cheat |= {"home": 52, "final_home": 52}
    broken |= {"moves": "draw 6D"}
    for _ in range(2):
        news = player.sync(documents=[broken, won, cheat, {"id": ["?"]}])
        assert "Move 2" in news["refused"][broken["id"]]
        assert (len(news["refused"]), sorted(map(str, player.results()))) == (2, ["lost", "won"])
    too_many = player.post("/api/sync", json={"documents": [{}] * (shared.GAMES_IN_A_SYNC + 1)})
    refusal(too_many, 422)


@pytest.mark.parametrize("depth", [150, 500, 100_000])
@pytest.mark.parametrize("route", ["sync", "run", "games"])
def test_deep_nesting_is_refused_like_any_bad_value(visitor, route, depth):
    known = visitor.sync()["player"]
    game = f'{{"id":"{"0" * 16}","moves":"","played":0,"rules":"peek","kind":NESTED}}'
    body = {
        "sync": f'{{"player":"{known}","since":0,"documents":[{game}]}}',
        "run": f'{{"release":"{BUILD.release}","operation":"rules","arguments":{{}},'
        f'"documents":[{game}],"summaries":[],"at":0,"writer":"a"}}',
        "games": '{"rules":NESTED}',
    }[route].replace("NESTED", "[" * depth + "]" * depth)
    response = visitor.post(f"/api/{route}", content=body)
    assert response.status_code == 422 or "kind is not valid" in response.text


def test_a_long_record_comes_a_page_at_a_time(player):
    [game] = played_offline(["draw"])
    for first in range(0, 250, 50):
        player.sync(documents=[game | {"id": f"{n:016x}"} for n in range(first, first + 50)])
    first = player.sync()
    second = player.sync(since=first["since"])
    ids = {row["id"] for row in first["rows"] + second["rows"]}
    assert (first["more"], second["more"], len(ids)) == (True, False, 250)


def test_a_deletion_removes_only_what_the_deleter_saw_whatever_its_clock_says(player):
    seen, played_on = played_offline(LINE, ["draw"], at=2 * NOON)
    player.sync(documents=[seen, played_on])
    player.play(played_on, "draw")
    player.win("canfield")
    player.sync(documents=[tombstone(seen), tombstone(played_on)])
    player.sync(documents=[seen])  # from a device that has not heard
    assert (player.score(), player.score("canfield")) == ((1, 0), (1, 1))


@pytest.mark.slow
def test_a_deletion_of_10000_games_is_finished_though_the_page_has_hung_up(server, player):
    [game], known = played_offline(["draw"]), player.sync()["player"]
    ids = [f"{n:016x}" for n in range(10_000)]
    with closing(Database(server.database)) as database, database.writing() as connection:
        Games(connection, known).save([row_of(decode(game | {"id": id})) for id in ids])
    body = {"player": known, "since": 0, "deleted": dict.fromkeys(ids, game["stamps"])}
    with closing(HTTPConnection("127.0.0.1", server.port)) as page:
        headers = {"Osmosis-Token": player.cookies["osmosis_player"]}
        page.request("POST", "/api/sync", json.dumps(body), headers)
        eventually(lambda: player.get(f"/api/games/{ids[0]}").status_code == 404)
    eventually(lambda: player.results() == [])


def test_a_game_that_outlives_its_deletion_is_sent_back(player):
    [game] = played_offline(["draw"])
    player.sync(documents=[game])
    player.play(game, "draw")
    news = player.sync(since=player.sync()["since"], deleted={game["id"]: game["stamps"]})
    assert [row["document"]["played"] for row in news["rows"]] == [2]


def test_a_device_of_another_player_changes_nothing_until_it_knows(player, other):
    player.win()
    sent = [tombstone(row["document"]) for row in player.sync()["rows"]] + played_offline(["draw"])
    news = player.tell("sync", player=other.sync()["player"], since=0, documents=sent)
    assert (news["start_over"], player.results()) == (True, ["won"])


def test_a_device_that_is_ahead_of_the_server_is_told_so_until_it_starts_over(player):
    player.win()
    told = player.sync()
    player.win("canfield")  # the server has moved on too, as it may after a restore
    answers = [
        player.tell("sync", player=told["player"], since=told["since"] + n) for n in (1, 1, 0)
    ]
    assert [news["start_over"] for news in answers] == [True, True, False]


def test_a_closing_page_gets_its_games_stored_and_no_news(player):
    body = {"player": player.sync()["player"], "documents": played_offline(LINE)}
    assert (player.tell("sync", **body), player.results()) == (None, ["won"])


def test_feedback_is_stored_once_with_the_game_as_it_was_sent(server, player):
    [game] = played_offline(["draw"])
    message = {"id": "1" * 16, "kind": "feedback", "message": game["id"], "document": game}
    player.sync(documents=[game])
    player.play(game, "draw")
    for _ in range(2):
        assert player.sync(messages=[message])["delivered"] == [message["id"]]
    [note] = notes(server, game["id"])
    assert note.record.split()[-3:] == ["Moves:", "draw", "End"]


def test_a_deletion_reaches_the_feedback_of_a_device_that_left_and_the_log(server, player, other):
    secret = f"{player.deal()['id']}@example.org"
    other.join(player)
    other.tell("feedback", message=secret, contact=secret)
    other.tell("leave")
    assert notes(server, secret)
    other.sync(messages=[{"id": "2" * 16, "kind": "deletion"}])
    assert not notes(server, secret)
    with closing(Database(server.database)) as database:
        files = database.file.parent.iterdir() if database.file else []
    assert not any(secret.encode() in file.read_bytes() for file in files)


def test_an_operation_for_a_page_needs_no_cookie_and_stores_nothing(shared_server):
    def run(page, operation, documents, release=BUILD.release, **arguments):
        message = {"operation": operation, "arguments": arguments, "documents": documents}
        rest = {"release": release, "summaries": [], "at": NOON, "writer": "a"}
        return page.post("/api/run", json=message | rest)

    [game] = played_offline(["draw"])
    move = {"id": game["id"], "moves": ["draw"]}
    with Player(shared_server("sqlite")) as page:
        response = run(page, "moves", [game], version=1, **move)
        [row] = answer(response)["changed"]
        assert row["document"]["moves"] == "draw draw"
        assert response.headers["osmosis-release"] == BUILD.release
        assert not page.cookies
        assert answer(run(page, "moves", [game], version=0, **move))["refusal"]["status"] == 409
        assert "another release" in refusal(run(page, "rules", [], release="old"), 409)
        assert "no operation" in refusal(run(page, "cheat", []), 422)
