"""Joining, leaving and being removed, and how a device is known."""

import secrets
from contextlib import closing
from itertools import product

import pytest
from sqlalchemy import select, update

from osmosis.store.clock import milliseconds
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


def test_a_device_that_is_removed_reads_and_changes_nothing_more(server, player, other):
    other.join(player)
    game, known = player.win(), other.sync(name="Safari on iPhone")["player"]
    own, theirs = sorted(player.ask("devices")["devices"], key=lambda one: not one["is_this_one"])
    assert theirs["name"] == "Safari on iPhone"
    with Player(server) as stranger:
        refusal(stranger.delete(f"/api/devices/{theirs['id']}"), 404)
    refusal(player.delete(f"/api/devices/{own['id']}"), 404)
    answer(player.delete(f"/api/devices/{theirs['id']}"))
    news = other.tell("sync", player=known, since=0)
    assert (news["was_removed"], news["rows"], count(player)) == (True, [], 1)
    other.delete("/api/games")
    assert player.reload(game) == game


def remove_the_other(player):
    [theirs] = [one for one in player.ask("devices")["devices"] if not one["is_this_one"]]
    answer(player.delete(f"/api/devices/{theirs['id']}"))


@pytest.mark.parametrize("part", [remove_the_other, None], ids=["removed", "left"])
def test_no_link_and_no_earlier_token_lets_a_device_back_in(server, player, other, part):
    player.win()
    other.tell("join", code=(used := player.invite()))
    codes, cookies = [used, other.invite(), player.invite()], dict(other.cookies)
    other.headers["Osmosis-Token"] = secrets.token_hex(22)[:43]  # as if its storage was cleared
    assert (count(other), count(player)) == (2, 2)
    part(player) if part else other.tell("leave")
    with Player(server, cookies=cookies) as before, Player(server) as afresh:
        for device, code in product((other, before, afresh), codes):
            assert "withdrawn" in refusal(device.post("/api/join", json={"code": code}), 422)
            device.delete("/api/games")
    assert (count(player), player.score()) == (1, (1, 1))


def test_a_removed_device_cannot_talk_its_way_back_with_a_roster(player, other):
    player.win()
    other.join(player)
    roster = other.sync()["roster"]
    remove_the_other(player)
    for at in (milliseconds(), 10**13):
        members = [[device, at, 0] for device, *_ in roster["members"]]
        assert other.sync(roster=roster | {"members": members})["rows"] == []
    assert count(player) == 1


@pytest.mark.parametrize("part", [remove_the_other, None], ids=["removed", "left"])
def test_a_device_that_only_a_roster_named_cannot_come_in_after_a_parting(
    server, player, other, part
):
    player.win()
    other.join(player)
    with Player(server) as third:
        [(unlisted, *_)] = third.sync()["roster"]["members"]
        roster = other.sync()["roster"]
        roster["members"].append([unlisted, milliseconds(), 0])
        other.sync(roster=roster)
        assert count(player) == 2
        part(player) if part else other.tell("leave")
        assert third.sync(roster=roster)["rows"] == []
    assert count(player) == 1


def test_devices_of_one_kind_have_numbers_that_stay(server, player, other):
    def numbers():
        return [(one["number"], one["is_this_one"]) for one in player.ask("devices")["devices"]]

    with Player(server) as third:
        for device in (other, third):
            device.join(player)
    assert numbers() == [(1, True), (2, False), (3, False)]
    other.tell("leave")
    assert numbers() == [(1, True), (3, False)]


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
        assert (count(app), app.score()) == (
            1,
            (1, 1),
        )  # it may be that browser, without its storage
        assert count(player) == 2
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
