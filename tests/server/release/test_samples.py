"""What earlier releases stored must open in this one. Add samples, but never change one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from osmosis import Game
from osmosis.store import feedback
from osmosis.store.database import Database
from osmosis.store.schema import documents
from tests.databases import empty_database
from tests.play.copies import Copy
from tests.server.player import Player, answer
from tests.server.release.test_tour import differences
from tests.serving import Server

SAMPLES = Path(__file__).parent
COOKIE = {"osmosis_player": "s" * 43}


def check_the_record(player):
    history = player.ask("history")["games"]
    assert [(game["rules"], game["kind"], game["result"]) for game in history] == [
        ("osmosis", "regular", None),
        ("canfield", "linked", None),
        ("peek-3", "daily", None),
        ("klondike", "regular", "won"),
        ("osmosis", "regular", "lost"),
        ("osmosis", "regular", "won"),
    ]
    figures = player.ask("stats")
    assert (figures["played"], figures["won"], figures["best_seconds"]) == (3, 1, 184)
    assert player.tell("table", rules="peek-3", date="2024-02-29")["hints"] == 1
    assert player.tell("table", rules="canfield", deal="9" * 20)["played"] == 1

    game, mirror = player.tell("table", rules="osmosis"), Game(deal=617)
    assert (game["played"], game["length"], game["seconds"]) == (2, 3, 12)
    for move in ("8H", "draw", "draw", "KH"):
        mirror.play(move)
    game = player.play(player.seek(game, 3), "KH")
    assert [tuple(pile["cards"]) for pile in game["view"]["piles"]] == [
        pile.cards for pile in mirror.view().piles
    ]


def check_nothing_is_missing(file):
    """Every field of release 2's own export is there, branches and solved lessons too."""
    then = json.loads((SAMPLES / "export-2.json").read_text("utf-8"))
    for name in ("games", "branches", "solved"):
        # Each sample comes from a run of its own, with other ids and times.
        for game in then[name]:
            for field in ("id", "stamps", "started_at"):
                game.pop(field, None)
            game.get("ending", {}).pop("at", None)
        assert then[name]
    assert list(differences(then, file)) == []


@pytest.mark.parametrize("release", [1, 2, 3])
def test_an_export_imports(player, release):
    assert answer(player.offer((SAMPLES / f"export-{release}.json").read_bytes()))["added"] == 6
    if release > 1:
        check_nothing_is_missing(player.ask("export"))
    check_the_record(player)


def check_two_devices_stay_joined(server):
    """They shared a cookie. Each now sends a token of its own with it."""
    for token in ("a" * 43, "b" * 43):
        with Player(server, cookies=COOKIE) as page:
            page.headers["Osmosis-Token"] = token
            news = page.sync()
        assert (news["devices"], len(news["rows"])) == (2, 10)


def restore(database, dump):
    if database.is_sqlite:
        with closing(sqlite3.connect(database.file)) as connection:
            connection.executescript(dump)
    else:
        with database.writing() as connection:
            connection.exec_driver_sql(dump)


def test_the_games_that_a_device_stored_open():
    stored, copy = json.loads((SAMPLES / "device-2.json").read_text("utf-8")), Copy()
    copy.ask("read_stored", documents=stored)
    file = json.loads((SAMPLES / "export-2.json").read_text("utf-8"))
    for name in ("games", "branches", "solved"):
        rows = [copy.rows[game["id"]] for game in file[name]]
        assert {row["section"] for row in rows} == {name}
        assert list(differences(file[name], [row["document"] for row in rows])) == []
    assert (len(copy.rows), copy.ask("stats").best_seconds) == (len(stored), 184)


def check_devices_and_practice_are_kept(player, database):
    listed = player.ask("devices")["devices"]
    assert {one["name"] for one in listed} == {"Chrome on Linux", "Safari on iPhone"}
    assert {one["system"] for one in listed} == {"Linux", "iPhone"}
    practice = player.ask("export")["practice"]
    assert {(game["moves"], "deck" in game) for game in practice} == {("draw", False), ("", True)}
    with database.connected() as connection:
        expiring = select(documents.c.section).where(documents.c.expires_at.is_not(None))
        assert "practice" not in set(connection.scalars(expiring))
    assert "de1e7ed0de1e7ed0" in {row["id"] for row in player.sync()["rows"]}


@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_database_opens(kind, release):
    with empty_database(kind) as address, closing(Database(address)) as database:
        restore(database, (SAMPLES / f"{kind}-{release}.sql").read_text("utf-8"))
        with Server(address) as server, Player(server, cookies=COOKIE) as player:
            if release > 1:
                check_nothing_is_missing(player.ask("export"))
            if release == 3:
                check_devices_and_practice_are_kept(player, database)
            if release == 2:
                assert [game["branch"] for game in player.ask("history")["practice"]] == [
                    False,
                    True,
                ]
                check_two_devices_stay_joined(server)
            check_the_record(player)
        with database.connected() as connection:
            [(_, note)] = feedback.received(connection)
    assert note.message == "A fine table ♥"
