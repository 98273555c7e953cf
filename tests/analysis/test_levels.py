from datetime import date, timedelta

import pytest

from osmosis import Game, OsmosisError, solve
from osmosis.analysis.daily import daily_deal
from osmosis.analysis.levels import find_deal
from tests.analysis.plain import DRAWING_RULES, played, played_first_legal


@pytest.mark.parametrize("rules", DRAWING_RULES)
@pytest.mark.parametrize("level", ["winnable", "easy", "tricky"])
def test_a_deal_is_as_hard_as_its_level_says(rules, level):
    deals = {find_deal(rules, level) for _ in range(3)}
    assert len(deals) > 1
    for deal in deals:
        game = Game(rules, deal)
        assert played(game, solve(game).moves).is_won
        assert level in ("winnable", "easy" if played_first_legal(rules, deal).is_won else "tricky")


@pytest.mark.parametrize(
    ("day", "deals"),
    [
        (date(2026, 12, 25), [733419119, 739225398, 916305840]),
        (date(2027, 1, 1), [766544016, 904836505, 185319538]),
        (date(2028, 2, 29), [72582943, 698277450, 636362021]),
    ],
)
def test_daily_deals_never_change(day, deals):
    assert [daily_deal(rules, day) for rules in DRAWING_RULES] == deals


def test_peek_has_daily_deals_of_its_own_that_never_change():
    deals = [daily_deal(rules, date(2026, 12, 25)) for rules in ("peek", "peek-3", "peek-3-strict")]
    assert deals == [902740060, 676323496, 50678851]


@pytest.mark.parametrize("rules", DRAWING_RULES)
def test_each_day_has_its_own_winnable_deal(rules):
    deals = {daily_deal(rules, date(2027, 1, 1) + timedelta(days)) for days in range(30)}
    assert len(deals) == 30
    assert all(solve(Game(rules, deal)).verdict == "winnable" for deal in deals)


def test_side_games_have_neither():
    with pytest.raises(OsmosisError, match="no solver for Canfield"):
        find_deal("canfield")
    with pytest.raises(OsmosisError, match="no solver for Canfield"):
        daily_deal("canfield", date(2027, 1, 1))
