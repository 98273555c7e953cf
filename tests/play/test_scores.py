"""Scores and limited passes, as the operations give them."""

import pytest

from osmosis import Game
from osmosis.engine.scoring import timed_score
from tests.lines import WINNING_LINES, on_the_way
from tests.play.copies import Copy


def test_vegas_deals_any_deal_unless_asked_and_its_daily_deal_is_winnable():
    copy = Copy()
    assert copy.ask("resume", rules="klondike-vegas").level == "any"
    assert copy.ask("new_game", rules="klondike-3-vegas").level == "any"
    assert copy.ask("new_game", rules="klondike-vegas", level="winnable").level == "winnable"
    assert copy.ask("resume", rules="klondike-vegas", date="2026-12-25").level == "winnable"
    assert copy.ask("new_game", rules="klondike").level == "winnable"


def test_the_running_total_of_vegas_counts_a_deal_from_its_first_move():
    copy, (deal, line) = Copy(), WINNING_LINES["klondike-vegas"]

    def figures():
        found = copy.ask("stats", rules="klondike-vegas")
        return found.total_score, found.best_score

    game = copy.deal(1, "klondike-vegas")
    assert figures() == (None, None)
    copy.play(game, "draw")
    assert figures() == (-52, None)
    game = copy.deal(deal, "klondike-vegas")
    assert figures() == (-52, -52)
    copy.play(game, *line)
    assert figures() == (156, 208)


@pytest.mark.parametrize("kept", [0, 20])
def test_vegas_books_a_game_at_the_balance_that_it_showed(kept):
    copy, other, (deal, line) = Copy(), Copy("b"), WINNING_LINES["klondike-vegas"]
    furthest = copy.play(game := copy.deal(deal, "klondike-vegas"), *line[:-10]).home
    assert copy.seek(game, kept).home < furthest
    shown = copy.ask("game", id=game).score
    assert copy.ask("history").games[0].score == shown
    copy.deal(1, "klondike-vegas")
    other.import_(copy.export())
    for host in (copy, other):
        assert host.ask("stats", rules="klondike-vegas").total_score == shown
        assert host.ask("history").games[0].score == shown
    assert copy.ask("judge", id=game)


@pytest.mark.parametrize("helped", [False, True])
def test_a_win_keeps_its_score_after_an_undo_and_sets_a_record_only_without_help(helped):
    copy, (deal, line) = Copy(), WINNING_LINES["klondike"]
    game, score = copy.deal(deal, "klondike"), on_the_way("klondike").score
    scores = score, timed_score(score, 200, True)
    if helped:
        copy.ask("hint", id=game)
    copy.play(game, *line, seconds=200)
    won = copy.ask("game", id=game)
    assert (won.score, won.timed_score) == scores
    copy.seek(game, 0)
    assert copy.ask("game", id=game).score == Game("klondike", deal).score == 0
    own, found = copy.ask("standing", id=game), copy.ask("stats", rules="klondike")
    assert (own.score, own.timed_score) == scores
    assert (found.best_score, found.best_timed_score) == ((None, None) if helped else scores)
    assert found.total_score is None
