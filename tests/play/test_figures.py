import datetime
from zoneinfo import ZoneInfo

import pytest

from osmosis import Game
from osmosis.play.history import history
from osmosis.play.statistics import Day, by_day, summary_of
from osmosis.play.times import as_milliseconds
from tests.lines import WINNING_LINES, winning_lines
from tests.play.copies import Copy

DEAL, LINE = WINNING_LINES["osmosis"]
ONE_PASS = ["draw"] * 35 + ["redeal"]


def test_the_chart_counts_the_players_own_days():
    copy = Copy("a", as_milliseconds(datetime.datetime(2026, 12, 25, 12, tzinfo=datetime.UTC)))
    copy.play(copy.deal(), "draw")
    games = list(map(summary_of, copy.games.values()))
    assert by_day(games, datetime.UTC) == [Day(datetime.date(2026, 12, 25), 1, 0)]
    assert by_day(games, ZoneInfo("Pacific/Auckland"))[0].date.day == 26


def test_every_game_is_won_lost_or_open():
    copy = Copy("a")
    for deal, moves in (*winning_lines(2), (1, ["draw"]), (2, ["draw"])):
        copy.play(copy.deal(deal), *moves)
    figures = copy.ask("stats")
    assert (figures.played, figures.won, figures.lost, figures.open) == (4, 2, 1, 1)


def test_a_game_given_up_after_a_restart_is_remembered_by_how_far_it_got():
    copy, mirror = Copy("a"), Game(deal=DEAL)
    copy.play(game := copy.deal(DEAL), *LINE[:-6])
    copy.seek(game, 0)
    copy.play(game, "8C")
    copy.seek(game, 0)
    copy.deal()
    for move in LINE[:-6]:
        mirror.play(move)
    other = Copy("b", copy.at)
    other.import_(copy.export())
    for saved in (copy.games[game], other.games[game]):
        [listed] = history([saved], []).games
        assert (listed.result, listed.played) == ("lost", len(mirror.moves))
        assert listed.home == mirror.position.cards_home == 48


def test_a_win_stands_beside_the_games_decided_before_it_and_no_later_one():
    copy = Copy("a")
    one, two = ((deal, ONE_PASS * 5 + moves) for deal, moves in winning_lines(2))
    for deal, moves in (one, (DEAL, LINE), (2, ["draw"]), two):
        copy.play(copy.deal(deal), *moves)
    first, second, lost, last = (copy.ask("standing", id=game) for game in copy.games)
    assert (first.before.won, first.before.fewest_moves, first.streak) == (0, None, 1)
    assert (second.moves, second.before.fewest_moves, second.streak) == (len(LINE), len(one[1]), 2)
    assert lost is None
    assert (last.before.fewest_moves, last.before.best_streak, last.streak) == (len(LINE), 2, 1)


def test_streaks_and_bests():
    copy, lines = Copy(), winning_lines(4)
    for (deal, moves), seconds in zip(lines, (300, 200, 0, 250), strict=True):
        if seconds == 250:
            copy.play(copy.deal(2), "draw")
        copy.play(copy.deal(deal), *moves, seconds=seconds)
    copy.play(copy.deal(), "draw")
    copy.play(copy.deal(DEAL, "peek"), *LINE, seconds=10)
    figures = copy.ask("stats")
    assert (figures.played, figures.won, figures.streak, figures.best_streak) == (6, 4, 1, 3)
    assert figures.best_seconds == 200
    assert figures.fewest_moves == min(len(moves) for _, moves in lines)


@pytest.mark.parametrize("aid", ["hint", "solution", "review"])
def test_a_win_with_help_sets_no_best(aid):
    copy = Copy()
    copy.play(game := copy.deal(DEAL), *LINE[:-1])
    copy.ask(aid, id=game)
    copy.play(game, LINE[-1], seconds=60)
    figures = copy.ask("stats")
    assert (figures.won, figures.best_seconds, figures.fewest_moves) == (1, None, None)
    assert copy.ask("history").games[0].helped
