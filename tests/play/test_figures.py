import datetime
from zoneinfo import ZoneInfo

from osmosis import Game
from osmosis.play.history import history
from osmosis.play.statistics import Day, by_day, summary_of
from osmosis.play.times import as_milliseconds
from tests.lines import WINNING_LINES
from tests.play.copies import Copy

DEAL, LINE = WINNING_LINES["osmosis"]


def test_the_chart_counts_the_players_own_days():
    copy = Copy("a", as_milliseconds(datetime.datetime(2026, 12, 25, 12, tzinfo=datetime.UTC)))
    copy.play(copy.deal(), "draw")
    games = list(map(summary_of, copy.games.values()))
    assert by_day(games, datetime.UTC) == [Day(datetime.date(2026, 12, 25), 1, 0)]
    assert by_day(games, ZoneInfo("Pacific/Auckland"))[0].date.day == 26


def test_every_game_is_won_lost_or_open():
    copy = Copy("a")
    for moves in (LINE, LINE, ["draw"], ["draw"]):
        copy.play(copy.deal(DEAL), *moves)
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
    longer = [*["draw"] * 35, "redeal", *LINE]
    for moves in (longer, LINE, ["draw"], longer):
        copy.play(copy.deal(DEAL), *moves)
    first, second, lost, last = (copy.ask("standing", id=game) for game in copy.games)
    assert (first.before.won, first.before.fewest_moves, first.streak) == (0, None, 1)
    assert (second.moves, second.before.fewest_moves, second.streak) == (len(LINE), len(longer), 2)
    assert lost is None
    assert (last.before.fewest_moves, last.before.best_streak, last.streak) == (len(LINE), 2, 1)
