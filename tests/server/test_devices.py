"""Joining, leaving and being put out, and how a device is known."""

import secrets
from contextlib import closing

from sqlalchemy import select, update

from osmosis.store.database import Database
from osmosis.store.schema import invites, metadata
from tests.server.player import Player, answer, refusal


def count(player):
    return player.ask("devices")["count"]


def test_joining_merges_two_records_and_leaving_parts_them(player, other):
    player.win()
    other.lose()
    code = player.invite()
    for _ in range(2):  # as if the first answer was lost
        other.tell("join", code=code)
    assert (player.score(), other.score(), count(player)) == ((2, 1), (2, 1), 2)

    other.tell("leave")
    other.win("canfield")
    assert (player.score(), other.score()) == ((2, 1), (2, 1))
    assert (player.score("canfield"), count(player), count(other)) == ((0, 0), 1, 1)


def test_a_device_that_is_put_out_reads_and_changes_nothing_more(server, player, other):
    other.join(player)
    game, known = player.win(), other.sync(name="Safari on iPhone")["player"]
    own, theirs = sorted(player.ask("devices")["devices"], key=lambda one: not one["is_this_one"])
    assert theirs["name"] == "Safari on iPhone"
    with Player(server) as stranger:
        refusal(stranger.delete(f"/api/devices/{theirs['id']}"), 404)
    refusal(player.delete(f"/api/devices/{own['id']}"), 404)
    answer(player.delete(f"/api/devices/{theirs['id']}"))
    news = other.tell("sync", player=known, since=0)
    assert (news["start_over"], news["rows"], count(player)) == (True, [], 1)
    other.delete("/api/games")
    assert player.reload(game) == game


def test_a_page_whose_cookie_is_cleared_keeps_its_player_and_can_delete_its_games(player, other):
    player.headers["Osmosis-Token"] = secrets.token_hex(22)[:43]
    player.win()
    other.join(player)
    player.cookies.clear()
    assert (player.score(), count(player)) == ((1, 1), 2)
    player.cookies.clear()
    player.delete("/api/games")
    assert other.score() == (0, 0)


def test_an_app_given_a_copy_of_the_cookie_is_counted_and_follows_a_join(server, player, other):
    player.win()
    with Player(server, cookies=player.cookies) as app:
        app.headers["Osmosis-Token"] = secrets.token_hex(22)[:43]
        assert (count(app), app.score()) == (2, (1, 1))
        other.lose()
        player.join(other)
        assert (count(app), app.score()) == (3, (2, 1))


def test_an_invitation_is_good_once_and_for_ten_minutes_and_stores_no_secret(server, player, other):
    used, late = player.invite(), player.invite()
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
