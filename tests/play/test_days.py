"""Every daily can earn its day, and one streak runs through them all."""

import datetime
from dataclasses import replace

import pytest

from osmosis import Game, solve
from osmosis.analysis.daily import daily_deal
from osmosis.engine.errors import BadInput
from osmosis.play.learn.puzzles import puzzle_of_the_day
from tests.lines import LOST_GAME
from tests.play.copies import Copy

DAY = "2026-12-25"
DEAL = daily_deal("osmosis", datetime.date.fromisoformat(DAY))
PUZZLE = puzzle_of_the_day(datetime.date.fromisoformat(DAY)).name


def win(copy, game):
    for move in solve(copy.games[game.id].game()).moves:
        if copy.play(game.id, move).result:
            break


def stars(copy):
    return copy.ask("all_days", today=DAY).stars


@pytest.mark.parametrize("first", ["new_game", "resume"])
def test_a_daily_earns_its_day_though_its_deal_has_counted(first):
    copy, synced, imported = Copy(), Copy("b"), Copy("c")
    copy.play(copy.ask(first, deal=DEAL).id, "draw")
    win(copy, daily := copy.ask("resume", date=DAY))
    assert copy.ask("resume", date=DAY).won
    assert copy.ask("standing", id=daily.id) is None
    synced.hear_from(copy)
    imported.import_(copy.export())
    for host in (copy, synced, imported):
        assert stars(host) == {DAY: {"osmosis": 3}}
        assert host.ask("calendar", today=DAY).stars == {DAY: 3}
        assert (host.ask("stats").played, host.ask("stats").won) == (1, 0)
        assert host.ask("overview")[0].figures.won == 0


def test_a_repeat_that_an_earlier_release_left_without_a_result_earns_its_day():
    copy = Copy()
    copy.play(copy.deal(DEAL), "draw")
    win(copy, daily := copy.ask("resume", date=DAY))
    copy.save(replace(copy.games[daily.id], result=None))
    assert stars(copy) == {}
    copy.ask("resume", date=DAY)
    assert stars(copy) == {DAY: {"osmosis": 3}}


@pytest.mark.parametrize("rules", ["osmosis", "peek-3", "klondike"])
def test_a_link_with_the_number_of_todays_deal_opens_the_daily(rules):
    copy, deal = Copy(), daily_deal(rules, datetime.date.fromisoformat(DAY))
    daily = copy.ask("resume", rules=rules, deal=deal, today=DAY)
    assert (daily.kind, daily.id) == ("daily", copy.ask("resume", rules=rules, date=DAY).id)
    assert copy.ask("resume", rules=rules, deal=deal + 1, today=DAY).kind == "linked"
    begun = copy.play(copy.ask("resume", rules=rules, deal=deal).id, "draw")
    assert copy.ask("resume", rules=rules, deal=deal, today=DAY).id == begun.id


def test_any_daily_keeps_the_one_streak_and_each_rule_set_keeps_its_own_calendar():
    copy = Copy()
    win(copy, copy.ask("resume", rules="peek", date="2026-12-23"))
    win(copy, copy.ask("resume", rules="osmosis-3", date="2026-12-24"))
    copy.play(copy.ask("resume", date=DAY).id, "draw")
    assert copy.ask("all_days", today=DAY).streak == 2
    win(copy, copy.ask("open_exercise", name=PUZZLE, day=DAY))
    assert copy.ask("all_days", today=DAY).streak == 3
    assert stars(copy)[DAY] == {"osmosis": 0, "puzzle": 3}
    won = {r: copy.ask("calendar", rules=r, today=DAY).stars for r in ("osmosis", "osmosis-3")}
    assert won == {"osmosis": {}, "osmosis-3": {"2026-12-24": 3}}


def test_a_puzzle_earns_a_day_only_as_that_days_puzzle_and_is_rated_once():
    copy, other = Copy(), Copy("b")
    win(copy, copy.ask("open_exercise", name=PUZZLE, day="2026-12-24"))
    rating = copy.ask("learning").rating
    assert stars(copy) == {}
    win(copy, copy.ask("open_exercise", name=PUZZLE, day=DAY))
    other.import_(copy.export())
    assert stars(copy) == stars(other) == {DAY: {"puzzle": 3}}
    assert (copy.ask("learning").rating, copy.ask("overview")) == (rating, [])


def test_a_days_offers_are_its_dailies_and_begin_nothing():
    copy = Copy()
    one, puzzle, three = copy.ask("day_offers", day=DAY)
    assert not copy.rows
    assert puzzle.game.exercise.name == PUZZLE
    for offer, rules in ((one, "osmosis"), (three, "osmosis-3")):
        assert offer.game.view == copy.ask("resume", rules=rules, date=DAY).view
    with pytest.raises(BadInput, match="not out yet"):
        copy.ask("day_offers", day="2099-01-01")


def test_a_players_result_on_a_deal_is_that_of_the_game_that_ended_best():
    copy = Copy()
    copy.play(game := copy.deal(4, "osmosis-3"), LOST_GAME[0])
    assert copy.ask("own_result", id=game) is None
    copy.play(game, *LOST_GAME[1:])
    link = copy.ask("resume", rules="osmosis-3", deal=4)
    assert copy.ask("own_result", id=link.id).home == 17
    copy.play(link.id, *solve(Game("osmosis-3", 4)).moves)
    assert copy.ask("own_result", id=game).home == 52
