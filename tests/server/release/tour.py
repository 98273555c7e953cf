"""One visit to every route, to hold later releases to what an earlier one answered.

To record a release, check it out, copy this folder in, and run this module with its number.
Add recordings. Change one only to drop what CHANGELOG.md says is gone.
"""

import json
import re
import sys
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, select

from osmosis.store.database import Database
from tests.databases import empty_database
from tests.lines import LOST_GAME, WINNING_LINES
from tests.server.player import Player
from tests.serving import Server
from tests.waiting import eventually

FOLDER = Path(__file__).parent
COOKIES = {"osmosis_player": "t" * 43}
RECORD = "Osmosis record 1 Rules: peek Deal: 617 Moves: 8H draw x2 End"
BY_CHANCE = ("deal", "legal", "view", "can_finish", "stuck")  # of a random deal


class Tour:
    def __init__(self, player):
        self.player, self.answers = player, []

    def ask(self, request, body=None, without=()):
        method, path = request.split()
        response = self.player.request(method, f"/api/{path}", json=body)
        answer = response.json() if response.content else None
        kept = {name: answer[name] for name in answer if name not in without} if without else answer
        sets_cookie = "set-cookie" in response.headers
        self.answers.append(
            {"ask": request, "status": response.status_code, "cookie": sets_cookie, "answer": kept}
        )
        return answer

    def change(self, game, action, **body):
        return self.ask(f"POST games/{game['id']}/{action}", {"version": game["version"], **body})

    def played(self, rules, deal, moves, **body):
        game = self.ask("POST games", {"rules": rules, "deal": str(deal)})
        return self.change(game, "moves", moves=moves, **body)


def play(tour):
    """Games of every kind, in every state."""
    ask, change = tour.ask, tour.change
    ask("GET health")
    ask("GET rules")
    ask("POST table", without=BY_CHANCE)
    ask("POST games", {"rules": "peek-3", "level": "tricky"}, without=BY_CHANCE)

    deal, line = WINNING_LINES["osmosis"]
    game = change(tour.played("osmosis", deal, line[:-10]), "finish", seconds=184)
    change(change(game, "seek", to=0), "moves", moves=["draw"])
    ask(f"POST games/{game['id']}/review?as_decided=true", without=["game"])
    tour.played("osmosis", 2, ["draw"])
    game = tour.played("osmosis", 617, ["8H"], seconds=5)
    ask(f"POST games/{game['id']}/hint")
    ask(f"POST games/{game['id']}/solution")
    game = change(change(game, "draw-on"), "seek?memory=true", to=1)
    ask(f"POST games/{game['id']}/clock", {"seconds": 12})
    ask(f"POST games/{game['id']}/replay")

    lost = tour.played("osmosis-3", 4, LOST_GAME)
    ask(f"POST games/{lost['id']}/review", without=["game"])
    tour.played("osmosis-3", 23, WINNING_LINES["osmosis-3"].moves[:20])
    change(lost, "seek", to=30)

    tour.played("klondike", *WINNING_LINES["klondike"], seconds=301)
    tour.played("peek-3-strict", 18, ["8C", "draw", "draw"])
    for place in ({"date": "2024-02-29"}, {"rules": "canfield", "deal": "9" * 20}):
        change(ask("POST table", place), "moves", moves=["draw"])
        ask("POST table", place)
    ask("POST records", {"record": RECORD})
    ask("POST feedback", {"message": "A fine table", "contact": "me", "game": game["id"]})
    ask("POST table", {"rules": "osmosis"})

    change({**game, "version": 0}, "moves", moves=["draw"])
    change(game, "moves", moves=["6D"])
    change(game, "seek", to=99)
    change(game, "finish")
    ask(f"GET games/{'0' * 16}")
    ask("POST games", {"rules": "spider"})
    ask("POST games", {"rules": "klondike", "deal": "5", "level": "easy"})
    ask("POST table", {"date": "2999-01-01"})
    ask("POST records", {"record": "Dear Sir"})
    ask("POST import", {"format": "other"})
    eventually(lambda: tour.player.ask("stats", rules="osmosis-3")["winnable_played"])


def look(tour):
    """All that can be read of those games."""
    ask = tour.ask
    for game in ask("GET history")["games"]:
        ask(f"GET games/{game['id']}?memory=true")
        ask(f"GET games/{game['id']}/record")
    for rules in ("osmosis", "osmosis-3", "klondike"):
        ask(f"GET stats?rules={rules}")
    ask("GET daily?today=2024-03-01")
    tour.answers.append({"ask": "GET unfinished", "answer": sorted(tour.player.ask("unfinished"))})
    ask("POST table")
    return ask("GET export")


def move_house(tour, export):
    tour.player.cookies.clear()
    tour.ask("GET history")
    for _ in range(2):
        tour.ask("POST import", export)
    tour.ask("GET history")
    tour.ask("POST table", {"rules": "osmosis"})


def whole_tour(player, midway=lambda: None):
    """The answers, in three parts."""
    parts = [Tour(player) for _ in range(3)]
    play(parts[0])
    export = look(parts[1])
    midway()
    move_house(parts[2], export)
    return dict(zip(("play", "look", "move"), (part.answers for part in parts), strict=True))


def timeless(answers):
    """With the ids numbered as they come, and without today's date."""
    ids = {}
    text = re.sub(r"\b[0-9a-f]{16}\b", lambda id: f"#{ids.setdefault(id[0], len(ids))}", answers)
    return re.sub(r"(?!2024|2999)\d{4}-\d\d-\d\d(T[\d:.]+Z)?", "today", text)


def rows_of(address):
    with closing(Database(address)) as database, database.connected() as connection:
        (tables := MetaData()).reflect(connection)
        return {
            table.name: list(map(dict, connection.execute(select(table)).mappings()))
            for table in tables.sorted_tables
        }


def _write(name, lists):
    parts = (
        f'"{key}":[\n' + ",\n".join(json.dumps(x, separators=(",", ":"), default=str) for x in rows)
        for key, rows in lists.items()
    )
    (FOLDER / name).write_text("{" + "\n],\n".join(parts) + "\n]}\n")


if __name__ == "__main__":
    release = sys.argv[1]
    with (
        empty_database("sqlite") as address,
        Server(address) as server,
        Player(server, cookies=COOKIES) as visitor,
    ):
        heard = whole_tour(visitor, lambda: _write(f"database-{release}.json", rows_of(address)))
    _write(f"answers-{release}.json", heard)
