"""What earlier releases stored must open in this one. Add samples, but never change one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from osmosis import Game
from osmosis.store import feedback
from osmosis.store.database import Database
from tests.databases import empty_database
from tests.server.player import Player, answer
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


def test_the_first_export_imports(player):
    assert answer(player.offer((SAMPLES / "export-1.json").read_bytes()))["added"] == 6
    check_the_record(player)


def restore(database, dump):
    if database.is_sqlite:
        with closing(sqlite3.connect(database.file)) as connection:
            connection.executescript(dump)
    else:
        with database.writing() as connection:
            connection.exec_driver_sql(dump)


def test_the_first_database_opens(kind):
    with empty_database(kind) as address, closing(Database(address)) as database:
        restore(database, (SAMPLES / f"{kind}-1.sql").read_text("utf-8"))
        with Server(address) as server, Player(server, cookies=COOKIE) as player:
            check_the_record(player)
        with database.connected() as connection:
            [(_, note)] = feedback.received(connection)
    assert note.message == "A fine table ♥"
