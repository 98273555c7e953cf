"""What a device sends and gets, and a second device joining."""

import json
import re
from contextlib import closing

from osmosis.play.kept import kept_of, restored
from sqlalchemy import select, update

from osmosis import Game
from osmosis.engine.record import write_record
from osmosis.play.times import DAY
from osmosis.server import limits
from osmosis.store.database import Database
from osmosis.store.schema import invites, metadata
from tests.lines import WINNING_LINES
from tests.play.copies import Copy
from tests.server.player import Player, answer, refusal

DEAL, LINE = WINNING_LINES["osmosis"]


def played_offline(*lines):
    copy = Copy("a", 10 * DAY)
    for line in lines:
        copy.play(copy.deal(DEAL), *line)
    return json.loads(json.dumps(list(map(kept_of, copy.games.values()))))


def test_a_game_is_kept_whole(player):
    player.seek(player.change(player.nearly_win(left=9), "finish", seconds=4), 3)
    player.seek(player.play(player.deal(), "8H"), 0)
    player.play(player.tell("table", date="2024-02-29"), "draw")
    player.deal()
    for kept in player.tell("sync")["games"]:
        assert (
            json.loads(json.dumps(kept_of(restored(kept)))) | {"saved_at": kept["saved_at"]} == kept
        )


def test_one_bad_game_holds_up_no_other_and_no_claim_is_trusted(player):
    won, cheat, broken = played_offline(LINE, ["draw"], ["draw"])
    cheat |= {"home": 52, "final_home": 52, "score": [1, None, "any", None, "won"]}
    broken |= {"moves": "draw 6D"}
    for _ in range(2):
        news = player.tell("sync", games=[broken, won, cheat, {"id": ["?"]}])
        assert "Move 2" in news["refused"][broken["id"]]
        assert (len(news["refused"]), player.score()) == (2, (2, 1))
    too_many = player.post("/api/sync", json={"games": [{}] * (limits.GAMES_IN_A_SYNC + 1)})
    refusal(too_many, 422)


def test_a_long_record_comes_a_page_at_a_time(player):
    [game] = played_offline(["draw"])
    for first in range(0, 250, 50):
        player.tell("sync", games=[game | {"id": f"{n:016x}"} for n in range(first, first + 50)])
    first = player.tell("sync", is_first=True)
    second = player.tell("sync", is_first=True, since=first["since"])
    games = first["games"] + second["games"]
    assert (first["more"], second["more"], len({game["id"] for game in games})) == (
        True,
        False,
        250,
    )
    assert second["tally"]


def test_a_deletion_travels_both_ways_and_spares_later_games(player):
    player.win()
    mark = player.tell("sync")["games"][0]["added_at"]
    later = player.play(player.deal(), "draw")
    news = player.tell("sync", deleted_at=mark, games=played_offline(LINE))
    assert (news["deleted_at"], [game["id"] for game in news["games"]]) == (mark, [later["id"]])
    assert player.tell("sync")["deleted_at"] == mark


def test_a_device_of_another_player_changes_nothing_until_it_knows(player, other):
    player.win()
    theirs = other.tell("sync")["player"]
    news = player.tell("sync", player=theirs, deleted_at=10**13, games=played_offline(["draw"]))
    assert (news["player"] != theirs, news["games"], player.score()) == (True, [], (1, 1))


def test_a_reply_that_is_to_be_kept_names_no_unseen_card(visitor):
    own_deck = visitor.tell("records", record=write_record(Game(deck=Game(deal=617).deck)))
    for game in (own_deck, visitor.deal(617)):
        text = visitor.get(f"/api/games/{game['id']}?keep=true").text
        assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", text)) == Game(deal=617).seen


def code_from(player):
    return player.tell("invitations")["link"].partition("#join=")[2]


def test_joining_merges_two_records_and_leaving_parts_them(player, other):
    player.win()
    other.lose()
    before = dict(other.cookies)
    other.tell("join", code=(code := code_from(player)))
    assert (player.score(), other.score(), player.ask("devices")) == ((2, 1), (2, 1), {"count": 2})
    lost_the_answer = other.post(
        "/api/join",
        json={"code": code},
        headers={"Cookie": f"osmosis_player={before['osmosis_player']}"},
    )
    assert lost_the_answer.cookies["osmosis_player"] == player.cookies["osmosis_player"]

    other.tell("leave")
    other.win()
    assert (player.score(), other.score()) == ((2, 1), (3, 2))
    assert player.ask("devices") == other.ask("devices") == {"count": 1}


def test_an_invitation_is_good_once_and_for_ten_minutes_and_stores_no_secret(server, player, other):
    used, late = code_from(player), code_from(player)
    assert len(used) >= 22
    other.tell("join", code=used)
    with Player(server) as stranger, closing(Database(server.database)) as database:
        assert "has been used" in refusal(stranger.post("/api/join", json={"code": used}), 422)
        with database.writing() as connection:
            stored = str([connection.execute(select(t)).all() for t in metadata.tables.values()])
            connection.execute(update(invites).values(expires_at=invites.c.expires_at - 600_001))
        assert "minutes old" in refusal(stranger.post("/api/join", json={"code": late}), 422)
        assert answer(stranger.get("/api/history"))["games"] == []
    assert not any(secret in stored for secret in (late, player.cookies["osmosis_player"]))
