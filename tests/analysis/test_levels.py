from datetime import date, timedelta
from hashlib import sha256

import pytest

from osmosis import Game, solve
from osmosis.analysis.columns.winnable import winnable_deals
from osmosis.analysis.daily import daily_deal
from osmosis.analysis.levels import find_deal
from osmosis.analysis.players import first_legal_wins
from osmosis.engine.catalog import find_rules
from tests.analysis.endings import COLUMN_RULES
from tests.analysis.plain import DRAWING_RULES
from tools.winnable_deals import is_proved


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


def test_three_passes_have_daily_deals_of_their_own_that_never_change():
    deals = [daily_deal(f"{game}-limited", date(2026, 12, 25)) for game in ("osmosis", "peek")]
    assert deals == [478352400, 702757678]


@pytest.mark.parametrize("rules", DRAWING_RULES)
def test_each_day_has_its_own_winnable_deal(rules):
    deals = {daily_deal(rules, date(2027, 1, 1) + timedelta(days)) for days in range(30)}
    assert len(deals) == 30
    assert all(solve(Game(rules, deal)).verdict == "winnable" for deal in deals)


@pytest.mark.parametrize(
    ("rules", "deals", "digest"),
    [
        ("canfield", [205187, 208657], "9fe31188f2e4b00d"),
        ("klondike", [204680, 201189], "ceb4aac3678dafc5"),
        ("klondike-3", [201672, 204348], "605c4cc4edb3a521"),
        ("klondike-vegas", [214897, 200412], "6fc44a6d6a2416a8"),
        ("klondike-3-vegas", [203569, 207231], "4d431333e2586878"),
    ],
)
def test_the_daily_deals_that_come_from_a_list_never_change(rules, deals, digest):
    days = [date(2026, 12, 25) + timedelta(days) for days in range(5_000)]
    dealt = [daily_deal(rules, day) for day in days]
    assert dealt[:2] == deals
    assert len(set(dealt)) == len(days)
    assert sha256(repr(dealt).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("rules", COLUMN_RULES)
def test_listed_deals_are_proved(rules):
    listed = winnable_deals(find_rules(rules))
    found = {find_deal(rules, "winnable") for _ in range(4)}
    assert len(found) > 1
    assert found < set(listed)
    assert all(is_proved(rules, deal) for deal in listed[::500])


@pytest.mark.parametrize("rules", ["canfield", "klondike", "klondike-vegas"])
def test_listed_deals_come_in_levels_too(rules):
    for level in ("easy", "tricky"):
        game = Game(rules, find_deal(rules, level))
        assert game.deal in winnable_deals(game.rule_set)
        assert first_legal_wins(game.rule_set, game.position) == (level == "easy")
