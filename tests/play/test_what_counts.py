"""A deal counts once, help follows it, and no game is lost unnamed."""

import datetime
from itertools import product
from random import Random

import pytest

from osmosis import Game, solve
from osmosis.analysis.daily import daily_deal
from osmosis.play.errors import StaleVersion
from tests.lines import LOST_GAME
from tests.play.copies import Copy

DAY = datetime.date(2026, 12, 25)
DEAL = daily_deal("osmosis", DAY)
LINE = solve(Game("osmosis", DEAL)).moves
WAYS = {
    "number": lambda copy: copy.ask("new_game", deal=DEAL),
    "link": lambda copy: copy.ask("resume", deal=DEAL),
    "daily": lambda copy: copy.ask("resume", date=str(DAY)),
}
PRACTICE = {
    "replay": lambda copy, game: copy.ask("replay", id=game),
    "record": lambda copy, _: copy.ask("open_record", record=Game("osmosis", DEAL).record()),
}
PAIRS = [(one, other) for one, other in product(WAYS, WAYS) if one != other]


def totals(copy):
    figures = copy.ask("stats")
    return figures.played, figures.won, figures.best_seconds


@pytest.mark.parametrize(("first", "second"), [*PAIRS, ("number", "number")])
def test_a_deal_counts_once_however_it_was_reached(first, second):
    copy, other = Copy(), Copy("b")
    copy.play(WAYS[first](copy).id, *LINE, seconds=300)
    again = WAYS[second](copy)
    assert again.practice
    assert copy.play(again.id, *LINE, seconds=20).is_practice
    assert [game.id for game in copy.ask("history").practice] == [again.id]
    assert copy.ask("own_result", id=again.id).seconds == 300
    other.hear_from(copy)
    assert totals(copy) == totals(other) == (1, 1, 300)


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_of_two_that_are_dealt_the_one_played_first_counts(first, second):
    copy = Copy()
    one, other = (WAYS[way](copy).id for way in (first, second))
    copy.play(other, "draw")
    assert copy.play(one, *LINE).is_practice
    assert totals(copy) == (1, 0, None)


def test_a_deal_still_counts_under_other_rules_or_if_it_was_never_played():
    copy = Copy()
    copy.play(copy.deal(DEAL, "peek"), "draw")
    copy.deal(DEAL)
    assert copy.play(copy.deal(DEAL), *LINE).outcome == "won"


def test_a_daily_counts_though_new_game_once_happened_to_deal_it(monkeypatch):
    monkeypatch.setattr("osmosis.play.dealing.ready_deals", lambda *_: [DEAL])
    copy = Copy()
    copy.play(copy.ask("new_game").id, "draw")
    assert copy.play(WAYS["daily"](copy).id, *LINE).outcome == "won"


def test_new_game_passes_over_a_deal_that_was_played(monkeypatch):
    deals = iter([DEAL, 18, DEAL, 23])
    monkeypatch.setattr("osmosis.play.dealing.ready_deals", lambda *_: [])
    monkeypatch.setattr("osmosis.play.dealing.find_deal", lambda *_: next(deals))
    copy = Copy()
    for _ in range(2):
        copy.play(copy.ask("new_game").id, "draw")
    game = copy.ask("new_game")
    assert (game.deal, game.practice) == ("23", False)


@pytest.mark.parametrize(("first", "second"), list(product(WAYS, WAYS)))
@pytest.mark.parametrize("line", [LINE, LINE[:1]], ids=["won", "begun"])
def test_a_deal_begun_on_two_devices_that_were_apart_counts_once(first, second, line):
    one, other = Copy(), Copy("b")
    one.play(WAYS[first](one).id, *line, seconds=300)
    other.play(WAYS[second](other).id, *LINE, seconds=300)
    one.hear_from(other)
    assert totals(one) == (1, 1, 300)


def test_results_that_an_earlier_release_counted_for_one_deal_all_stay():
    old, copy = Copy(), Copy("b")
    old.play(old.deal(DEAL), *LINE, seconds=300)
    [entry] = old.export()
    del entry["once"]
    copy.import_([entry, entry | {"id": "0" * 16}])
    assert totals(copy) == (2, 2, 300)


def test_a_win_after_the_game_was_abandoned_keeps_the_help_taken_on_its_deal():
    copy = Copy()
    copy.play(game := copy.deal(DEAL), LINE[0])
    copy.deal()
    copy.ask("solution", id=copy.ask("replay", id=game).id)
    won = copy.play(game, *LINE[1:])
    assert (won.outcome, won.result.helped, totals(copy)) == ("won", True, (1, 1, None))


def test_one_game_can_be_deleted_on_every_device():
    copy, other = Copy(), Copy("b")
    copy.play(game := copy.deal(DEAL), "draw")
    practice = copy.play(copy.ask("replay", id=game).id, "draw").id
    other.hear_from(copy)
    copy.ask("delete_game", id=practice)
    other.hear_from(copy)
    assert list(copy.games) == list(other.games) == [game]


@pytest.mark.parametrize("way", ["daily", "link"])
def test_a_deleted_game_does_not_come_back_when_its_deal_is_opened_again(way):
    one, other = Copy(), Copy("b")
    one.play(WAYS[way](one).id, *LINE)
    other.hear_from(one)
    one.delete_all()
    assert WAYS[way](one).played == 0
    other.hear_from(one)
    assert totals(other) == (0, 0, None)


def test_a_game_that_another_device_counted_stays_counted():
    copy, other = Copy(), Copy("b")
    game = copy.deal(DEAL)
    other.hear_from(copy)
    other.play(game, *LINE)
    copy.play(WAYS["link"](copy).id, "draw")
    assert copy.play(game, "draw").is_practice
    copy.hear_from(other)
    assert (copy.games[game].is_practice, copy.games[game].outcome) == (False, "won")


@pytest.mark.parametrize("way", PRACTICE)
@pytest.mark.parametrize("asked", ["hint", "solution", "review", "moves_to_keep"])
def test_help_in_practice_follows_the_deal_even_once_the_practice_is_gone(way, asked):
    copy = Copy()
    copy.play(game := copy.deal(DEAL), LINE[0])
    copy.play(practice := PRACTICE[way](copy, game).id, LINE[0])
    copy.ask(asked, id=practice)
    del copy.rows[practice]
    assert copy.play(game, *LINE[1:]).result.helped


@pytest.mark.parametrize("way", WAYS)
def test_help_follows_the_deal_into_a_later_game(way):
    copy = Copy()
    copy.ask("solution", id=PRACTICE["record"](copy, None).id)
    assert copy.play(WAYS[way](copy).id, *LINE).result.helped


def test_help_changes_no_result_and_no_other_deal():
    copy = Copy()
    won = copy.play(copy.deal(DEAL), *LINE)
    other = copy.play(copy.ask("resume", deal=617).id, "draw")
    copy.ask("solution", id=copy.ask("replay", id=won.id).id)
    assert (copy.games[won.id], copy.games[other.id]) == (won, other)


def test_a_new_game_ends_only_a_game_that_was_named():
    copy = Copy()
    own = copy.play(copy.deal(), "draw")
    in_view = copy.ask("resume", deal=2).id
    with pytest.raises(StaleVersion):
        copy.deal(3, replacing=in_view, may_lose=[in_view])
    assert copy.games[own.id] == own
    [named] = copy.ask("at_stake", replacing=in_view)
    assert named.deal == "617"
    copy.deal(3, may_lose=[named.id])
    assert (copy.games[own.id].outcome, copy.ask("at_stake")) == ("lost", [])


def test_winnable_deals_won_and_lost_leave_the_open_one_out():
    copy = Copy()
    for _ in range(3):
        copy.play(copy.ask("new_game").id, "draw")
    [shown] = copy.ask("overview")
    assert (shown.form.won, shown.form.games, shown.figures.open) == (0, 2, 1)


def test_a_daily_win_tells_of_its_own_run_of_days():
    copy, games = Copy(), {}
    for day in (24, 25, 10, 23):
        dealt = copy.ask("resume", date=f"2026-12-{day}")
        games[day] = copy.play(dealt.id, *solve(Game("osmosis", dealt.deal)).moves).id
    runs = {day: copy.ask("standing", id=game).days_in_a_row for day, game in games.items()}
    assert runs == {10: 1, 23: 3, 24: 3, 25: 3}


@pytest.mark.parametrize("rules", ["osmosis", "osmosis-3", "osmosis-3-strict", "klondike-3"])
def test_the_way_out_of_a_dead_end_leads_to_a_card_that_can_be_played(rules):
    copy, game = Copy(), Game(rules, 2)
    chance = Random(1)
    while not game.is_seen_stuck:
        game.play(chance.choice(game.legal_moves()))
        assert len(game.moves) < 1000
    stuck = copy.play(copy.deal(2, rules), *game.moves)
    copy.seek(stuck.id, copy.ask("game", id=stuck.id).last_choice)
    reply = copy.ask("game", id=stuck.id)
    assert reply.view.plays
    assert not reply.stuck


def test_taking_back_the_losing_move_keeps_every_move_before_it():
    copy = Copy()
    copy.play(game := copy.deal(4, "osmosis-3"), *LOST_GAME)
    assert copy.ask("moves_to_keep", id=game) == 34
