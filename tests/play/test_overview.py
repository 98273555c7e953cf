"""Judged losses, the chart of winnable deals won, and a daily deal's stars."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from osmosis import Game, solve
from osmosis.analysis.osmosis.fair_deals import FAIR_NUMBERS
from osmosis.analysis.par import par
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.errors import BadInput
from osmosis.play.merge import merged
from osmosis.play.overview import FEWEST, overviews
from osmosis.play.statistics import Summary
from tests.lines import LOST_GAME
from tests.play.copies import NOON, Copy

DAY = 86_400_000


def lose(copy, rules, deal, moves):
    copy.play(game := copy.deal(deal, rules), *moves)
    copy.deal(999, rules)
    return game


def losses(copy):
    return [game.loss for game in copy.ask("history").games]


def test_each_lost_game_is_judged_once_and_no_open_one():
    copy = Copy()
    lose(copy, "osmosis", 2, ["draw"])
    lose(copy, "osmosis", 18, ["draw"])
    mistake = lose(copy, "osmosis-3", 4, LOST_GAME)
    copy.play(copy.deal(2, "peek"), "draw")
    assert copy.ask("judge", id=mistake) == 1
    assert losses(copy) == [None, "hidden-card", None, None]
    assert [copy.ask("judge") for _ in range(3)] == [1, 1, 0]
    assert losses(copy) == [None, "hidden-card", "gave-up", "unwinnable"]

    peek, three, one = copy.ask("overview")
    assert (peek.form.games, peek.losses) == (0, [])
    assert (one.figures.lost, one.form.games) == (2, 1)
    [total] = three.losses
    assert copy.ask("open_exercise", name=total.remedy.lesson).exercise.title == "Leaving a card"
    assert 421 <= int(copy.ask("next_puzzle", theme=total.remedy.theme).split("-")[1]) <= 540


def test_a_review_of_a_result_names_the_loss_and_history_keeps_it_everywhere():
    one, other, third = Copy("a"), Copy("b"), Copy("c")
    game = lose(one, "osmosis-3", 4, LOST_GAME)
    other.hear_from(one)
    review = one.ask("review", id=game, as_decided=True)
    assert (review.loss, review.remedy.lesson) == ("hidden-card", "lesson-leaving-a-card")
    one.hear_from(other)
    other.hear_from(one)
    third.import_(one.export())
    assert losses(one) == losses(other) == losses(third) == ["hidden-card"]


def test_a_merge_keeps_the_judgement_that_says_most_in_either_order():
    copy = Copy()
    game = lose(copy, "osmosis-3", 4, LOST_GAME)
    doc = copy.games[game]
    worst_first = [None, "undecided", "suit-pick"]
    docs = [replace(doc, result=doc.result._replace(loss=loss)) for loss in worst_first]
    for worse, better in ((docs[0], docs[1]), (docs[1], docs[2])):
        assert merged(worse, better).result == merged(better, worse).result == better.result


def form(*results, level="winnable", **more):
    """Each result is a game of draw three: w for a win, h for one with help, l for a loss."""
    games = [
        Summary(
            "osmosis-3", at, None, level, None, "lost" if result == "l" else "won", at
        )._replace(helped=result == "h", **more)
        for at, result in enumerate("".join(results), 1)
    ]
    return overviews(games, NOON)[0].form


def test_with_few_games_there_is_no_line_and_no_trend():
    few = form("wwhl")
    assert (few.won, few.games, few.needed, few.points, few.trend) == (2, 4, 6, [], None)
    assert form("l" * 15, "w" * 15).trend is None


def test_the_line_is_the_share_of_the_last_twenty_and_only_a_clear_change_is_a_trend():
    better = form("l" * 30, "wl" * 15)
    assert (better.points[0].own, better.points[-1].own, better.trend) == (0, 0.5, "up")
    assert form("w" * 30, "wl" * 15).trend == "down"
    assert form("wll" * 10, "wl" * 15).trend is None
    assert len(form("w" * 500).points) == 91


def test_the_two_lines_are_those_of_the_same_kind_of_deal():
    usual, easy, tricky = (
        form("w" * FEWEST, level=level).points[-1] for level in ("winnable", "easy", "tricky")
    )
    assert tricky.careless == 0 < usual.careless < easy.careless == 1
    assert tricky.coach < usual.coach < easy.coach


def test_the_coach_wins_every_fair_deal_but_not_every_daily_one_or_one_of_an_earlier_release():
    player = Copy()
    for _ in range(FEWEST):
        player.play(player.ask("new_game", rules="osmosis-3").id, "draw")
    player.ask("new_game", rules="osmosis-3")
    assert player.ask("overview")[0].form.points[-1].coach == 1
    deal = str(FAIR_NUMBERS[0])
    assert form("w" * FEWEST, deal=deal, date="2027-01-01").points[-1].coach < 1
    assert form("w" * FEWEST, deal=deal, level="any").points[-1].coach < 1
    assert form("w" * FEWEST).points[-1].coach < 1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_two_lines_are_those_that_the_docs_measure_on_enough_games(rules):
    odds = (Path(__file__).parents[2] / "docs/odds.md").read_text()
    row = re.search(rf"^\| `{rules}` \|(.*)", odds.split("## The chart's lines")[1], re.MULTILINE)
    careless, coach, games, easy, tricky, *fair = map(int, re.findall(r"\d+", row[1]))
    assert games >= 50
    assert par(rules, "any") == (careless / 100, coach / 100)
    assert par(rules, "easy") == (1, easy / games)
    assert par(rules, "tricky") == (0, tricky / games)
    assert all(par(rules, "winnable", is_fair=True) == (share / 100, 1) for share in fair)


def test_games_that_cannot_be_lost_do_not_flatter_the_line():
    assert form("ww", is_linked=True).games == 0
    left = Summary("osmosis", NOON, "2027-01-15", "winnable", None)
    assert [overviews([left], NOON + wait)[0].form.games for wait in (0, 2 * DAY)] == [0, 1]


def test_a_daily_deal_earns_a_star_for_the_win_for_no_help_and_for_no_undo():
    copy = Copy()
    for day, has_help, has_undo in ((1, 0, 0), (2, 1, 0), (3, 0, 1), (4, 1, 1)):
        game = copy.ask("resume", date=f"2027-01-0{day}")
        if has_help:
            copy.change(game.id, "hint")
        if has_undo:
            copy.play(game.id, "draw")
            copy.seek(game.id, 0)
        copy.play(game.id, *solve(Game("osmosis", game.deal)).moves)
        copy.seek(game.id, 0)  # An undo after the win takes nothing away.
    copy.play(copy.ask("resume", date="2027-01-05").id, "draw")
    stars = copy.ask("calendar").stars
    assert [stars.get(f"2027-01-0{day}") for day in range(1, 6)] == [3, 2, 2, 1, None]


def test_a_deal_that_is_not_out_yet_has_no_difficulty():
    assert Copy().ask("daily_difficulty", rules="osmosis", day="2027-01-01") == "easy"
    with pytest.raises(BadInput, match="not out yet"):
        Copy().ask("daily_difficulty", rules="osmosis", day="2099-01-01")
