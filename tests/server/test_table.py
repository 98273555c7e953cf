"""Which game comes to the table: regular, linked, daily or practice."""

import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest

from osmosis import Game, solve
from osmosis.analysis.daily import daily_deal
from osmosis.analysis.players import first_legal_wins
from osmosis.engine.catalog import RULE_SETS
from tests.server.player import refusal


def test_a_first_visit_gets_a_winnable_deal_and_the_next_resumes_it(player):
    game = player.tell("table")
    assert (game["rules"], game["level"]) == ("osmosis", "winnable")
    assert solve(Game(deal=game["deal"])).verdict == "winnable"
    game = player.play(game, "draw")
    assert player.tell("table") == game


@pytest.mark.parametrize("level", ["easy", "tricky"])
def test_a_deal_of_the_level_asked_for(visitor, level):
    reply = visitor.tell("games", rules="osmosis-3", level=level)
    game = Game("osmosis-3", reply["deal"])
    assert (reply["level"], solve(game).verdict) == (level, "winnable")
    assert first_legal_wins(game.rule_set, game.position) == (level == "easy")


def test_nothing_is_promised_of_other_deals(visitor):
    wishes = [{"level": "any"}, {"deal": 617}, {"rules": "klondike", "level": "any"}]
    assert {visitor.tell("games", **wish)["level"] for wish in wishes} == {"any"}


def test_each_rule_set_keeps_its_own_game_and_the_last_one_opened_comes_back(player):
    osmosis = player.play(player.deal(), "draw")
    canfield = player.play(player.tell("table", rules="canfield"), "draw")
    player.do(osmosis, "clock", seconds=0)  # an old tab, closing
    assert player.tell("table") == canfield
    assert player.tell("table", rules="osmosis") == osmosis
    assert player.tell("table") == osmosis
    player.deal(rules="canfield")
    assert player.results() == ["lost", None]


def test_linked_and_daily_games_sit_beside_the_game_in_progress(player):
    wishes = [{}, {"deal": "617"}, {"deal": "618"}, {"date": "2024-02-29"}]
    games = [player.play(player.tell("table", **wish), "draw") for wish in wishes]
    assert [game["kind"] for game in games] == ["regular", "linked", "linked", "daily"]
    assert [player.tell("table", **wish) for wish in wishes] == games
    assert player.tell("table", rules="osmosis", deal="0617") == games[1]
    player.deal()
    assert player.results() == [None, None, None, "lost"]


def test_tabs_that_open_together_share_one_game(player):
    player.deal(rules="peek")
    with ThreadPoolExecutor(6) as tabs:
        games = tabs.map(lambda _: player.tell("table", rules="osmosis"), range(6))
    assert len({game["id"] for game in games}) == 1


def test_the_daily_deal_is_the_same_for_everyone(player, other):
    games = [
        player.tell("table", rules="osmosis-3", date="2024-02-29"),
        other.tell("table", rules="osmosis-3", date="2024-02-29"),
    ]
    deal = str(daily_deal("osmosis-3", datetime.date(2024, 2, 29)))
    assert {(game["deal"], game["date"], game["level"]) for game in games} == {
        (deal, "2024-02-29", "winnable")
    }


def test_a_daily_deal_is_out_once_its_day_has_begun_anywhere(visitor):
    today = (datetime.datetime.now(datetime.UTC) + datetime.timedelta(hours=14)).date()
    assert visitor.tell("table", date=str(today))["kind"] == "daily"
    early = visitor.post("/api/table", json={"date": str(today + datetime.timedelta(2))})
    assert "not out yet" in refusal(early, 422)


def test_the_calendar_and_its_streak(player):
    for day in (25, 27, 28, 29):
        game = player.tell("table", date=f"2024-02-{day}")
        player.play(game, *solve(Game(deal=game["deal"])).moves)
    player.play(player.tell("table", date="2024-02-26"), "draw")
    player.tell("table", date="2024-03-01")  # only looked at
    assert player.ask("daily", today="2024-03-01") == {
        "days": {f"2024-02-{day}": "started" if day == 26 else "won" for day in range(25, 30)},
        "streak": 3,
        "stars": {f"2024-02-{day}": 3 for day in (25, 27, 28, 29)},
    }
    assert player.ask("daily", today="2024-02-29")["streak"] == 3
    assert player.ask("daily", today="2024-03-02")["streak"] == 0
    assert player.ask("daily", rules="osmosis-3") == {"days": {}, "streak": 0, "stars": {}}


def test_a_record_opens_as_practice_and_can_be_played_again(player):
    original = Game("osmosis-3", deck=Game(deal=617).deck)
    original.play("draw")
    game = player.tell("records", record=original.record().upper())
    assert (game["kind"], game["deal"], game["played"]) == ("practice", None, 1)
    assert player.ask(f"games/{game['id']}/record") == {"record": original.record()}
    assert player.play(player.do(game, "replay"), "draw")["view"] == game["view"]
    assert player.results() == []


def test_a_bad_record_names_its_move(visitor):
    record = "Osmosis record 1 Rules: osmosis Deal: 617 Moves: draw 6D End"
    assert "Move 2" in refusal(visitor.post("/api/records", json={"record": record}), 422)


def test_the_rule_sets_are_listed(visitor):
    listed = visitor.ask("rules")
    assert [rules["id"] for rules in listed] == list(RULE_SETS)
