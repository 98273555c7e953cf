"""The first release's answers still hold. Fields may be added, and wording may change."""

import datetime
import json
from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert

from osmosis.store.database import Database
from osmosis.store.migrate import VERSION_TABLE
from tests.databases import empty_database
from tests.server.player import Player
from tests.server.release.tour import COOKIES, FOLDER, Tour, look, timeless, whole_tour
from tests.serving import Server
from tests.waiting import eventually

# That release had no solver for Klondike, and counted not even a won deal as winnable.
ANSWERS = (
    (FOLDER / "answers-1.json")
    .read_text()
    .replace(
        '"fewest_moves":105,"winnable_played":0,"winnable_won":0',
        '"fewest_moves":105,"winnable_played":1,"winnable_won":1',
    )
)
WORDING = {"detail", "explanation", "needs", "reason", "summary"}
OFFERS = {"can_draw_on", "cookie"}  # what was not offered may be now


def differences(then, now, at=""):
    if isinstance(then, dict) and isinstance(now, dict):
        # These are keyed by card, pile or day, so one more is no added field.
        if at.endswith((".blocked", ".memory", ".days")) and then.keys() != now.keys():
            yield at, list(then), list(now)
        for name, value in then.items():
            if name not in now:
                yield f"{at}.{name}", value, "missing"
            elif name in OFFERS and now[name] is True:
                continue
            elif not (name in WORDING and value and now[name] and isinstance(now[name], str)):
                yield from differences(value, now[name], f"{then.get('ask', at)}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for old, new in zip(then, now, strict=True):
            yield from differences(old, new, at)
    elif (then, type(then)) != (now, type(now)):
        yield at, then, now


def test_only_an_added_field_or_new_wording_passes_for_the_same():
    then = {"home": 1, "reason": "Safe", "legal": ["draw"]}
    assert not list(differences(then, then | {"more": 1, "reason": "It is safe"}))
    for change in ({"home": True}, {"reason": None}, {"legal": ["draw", "8H"]}):
        assert list(differences(then, then | change))
    assert list(differences(then, {}))


def test_every_route_answers_as_it_did(server):
    with Player(server) as player:
        answers = whole_tour(player)
    then, now = (json.loads(timeless(text)) for text in (ANSWERS, json.dumps(answers)))
    del then["move"][-1]["answer"]["version"]  # an imported game now keeps its own
    [replay] = (one["answer"] for one in then["play"] if one["ask"].endswith("/replay"))
    replay["helped"] = True  # help now follows the deal
    known = [rules["id"] for rules in then["play"][1]["answer"]]  # rule sets may be added
    now["play"][1]["answer"] = [rules for rules in now["play"][1]["answer"] if rules["id"] in known]
    assert list(differences(then, now)) == []


def test_the_database_that_it_left_reads_the_same(kind):
    with empty_database(kind) as address:
        restore(address, json.loads((FOLDER / "database-1.json").read_text()))
        with Server(address) as upgraded, Player(upgraded, cookies=COOKIES) as player:
            look(tour := Tour(player))
    assert list(differences(json.loads(ANSWERS)["look"], tour.answers)) == []


def test_old_losses_of_the_games_that_had_no_solver_are_judged_again(kind):
    rows = json.loads((FOLDER / "database-1.json").read_text())
    [result] = (row for row in rows["results"] if row["rules"] == "klondike")
    result |= {"outcome": "lost", "verdict": "unknown", "home": 0, "played": 1, "moves": "draw"}
    with empty_database(kind) as address:
        restore(address, rows)
        with Server(address) as upgraded, Player(upgraded, cookies=COOKIES) as player:
            eventually(lambda: player.ask("stats", rules="klondike")["winnable_played"])
            figures = player.ask("stats", rules="klondike")
    assert (figures["lost"], figures["winnable_played"], figures["winnable_won"]) == (1, 1, 0)


def restore(address, rows):
    [revision] = rows.pop(VERSION_TABLE)
    with closing(Database(address)) as database, database.writing() as connection:
        config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
        config.set_main_option("script_location", "osmosis.store:migrations")
        command.upgrade(config, revision["version_num"])
        (tables := MetaData()).reflect(connection)
        for name in rows:
            for row in rows[name]:
                if row.get("date"):
                    row["date"] = datetime.date.fromisoformat(row["date"])
                connection.execute(insert(tables.tables[name]), row)
