"""What New game promises in Osmosis and Peek. Each run takes a fresh sample of the deals."""

from itertools import islice

import pytest

from osmosis import Game, hint, solve
from osmosis.analysis.levels import find_deal
from osmosis.analysis.osmosis.fair_deals import FAIR_NUMBERS, fair_deals
from osmosis.analysis.osmosis.picks import losing_picks
from osmosis.analysis.review import review
from osmosis.engine.catalog import find_rules
from osmosis.play.operations.run import run
from tests.analysis.picks import after_each_pick, every_ending, look
from tests.analysis.plain import played_first_legal
from tests.play import copies
from tests.play.copies import Copy
from tools.fair_deals import LISTS, sifted

LEVELS = ["winnable", "easy", "tricky"]
DRAW_ONE = ["osmosis", "peek"]
OTHERS = [game + draw for game in DRAW_ONE for draw in ("-3", "-3-strict", "-limited")]


def dealt(rules, level):
    return int(Copy().ask("new_game", rules=rules, level=level).deal)


def hints_win(rules, deal):
    game = Game(rules, deal)
    while move := hint(game).move:
        game.play(move)
    return game.is_won


def is_as_hard(rules, deal, level):
    return level in ("winnable", "easy" if played_first_legal(rules, deal).is_won else "tricky")


def check_draw_one(rules, deal, level):
    lost = [game for game in every_ending(Game(rules, deal)) if not game.is_won]
    assert level in ("winnable", "tricky" if lost else "easy"), deal
    assert is_as_hard(rules, deal, level), deal
    assert hints_win(rules, deal), deal
    for game in lost:
        point = (found := review(game)).turning_point
        assert (point.blame, point.move[0]) == ("mistake", game.deck[16][0]), deal
        assert "costs nothing" not in point.explanation, deal
        assert not found.answer[-1].text.startswith("A hint would have said"), deal


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", DRAW_ONE)
def test_in_draw_one_each_pick_that_loses_after_the_look_is_a_mistake_with_a_reason(rules, level):
    for deal in (dealt(rules, level), dealt(rules, level), find_deal(rules, level)):
        check_draw_one(rules, deal, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", OTHERS)
def test_under_the_other_rules_following_the_hints_wins(rules, level):
    deal = dealt(rules, level)
    assert is_as_hard(rules, deal, level), deal
    assert hints_win(rules, deal), deal


@pytest.mark.parametrize("rules", DRAW_ONE)
def test_holding_safe_cards_back_never_turns_a_wrong_pick_into_bad_luck(rules):
    blames = []
    for deal in fair_deals(rules, "tricky")[:8]:
        game = Game(rules, deal)
        while game.position.talon.stock:
            game.play("draw")
        lost = [each for each in after_each_pick(game) if solve(each).verdict == "unwinnable"]
        blames += [review(each).turning_point.blame for each in lost]
    assert set(blames) == {"mistake"}


def test_a_pick_before_the_safe_cards_are_played_is_named_as_the_mistake():
    game = Game("osmosis", fair_deals("osmosis", "tricky")[0])
    while game.position.talon.stock:
        game.play("draw")
    lost = next(each for each in after_each_pick(game) if solve(each).verdict == "unwinnable")
    assert "while safe cards could still turn up" in review(lost).turning_point.explanation
    assert look(game).seen > lost.seen


@pytest.mark.parametrize("rules", list(map(find_rules, DRAW_ONE)), ids=DRAW_ONE)
def test_in_draw_one_most_of_the_usual_deals_can_be_lost_by_a_pick(rules):
    deals = fair_deals(rules.id, "winnable")[::25]
    can = [any(losing_picks(rules, Game(rules.id, deal).position)) for deal in deals]
    assert 0.55 < sum(can) / len(can) < 0.85


def test_each_list_has_over_five_thousand_deals_and_no_two_rule_sets_share_one():
    owners = {}
    for rules, level in LISTS:
        deals = fair_deals(rules.id, level)
        assert len(set(deals)) == len(deals) >= 5_500, (rules.id, level)
        assert all(deal in FAIR_NUMBERS for deal in deals)
        assert {owners.setdefault(deal, rules.id) for deal in deals} == {rules.id}


@pytest.mark.slow
def test_the_lists_begin_as_the_tool_would_write_them_today():
    for rules, level in LISTS:
        size = 5 if rules.choices_can_wait else 1
        assert tuple(islice(sifted(rules, level), size)) == fair_deals(rules.id, level)[:size]


def test_no_deal_comes_twice_in_a_few_runs_each_and_a_used_up_list_is_no_end(monkeypatch):
    listed, runs = fair_deals("peek", "easy")[:60], []
    monkeypatch.setattr("osmosis.play.dealing.ready_deals", lambda *_: listed)
    monkeypatch.setattr(copies, "run", lambda *given: runs.append(given) or run(*given))
    player, deals = Copy(), []
    for _ in range(len(listed) + 2):
        runs.clear()
        deals.append(int(player.ask("new_game", rules="peek", level="easy").deal))
        assert len(runs) <= 7
    assert set(deals[: len(listed)]) == set(listed)
    assert len(set(deals)) == len(deals)
    check_draw_one("peek", deals[-1], "easy")


def test_devices_that_are_apart_deal_different_games_after_the_same_one():
    one, other = Copy("a"), Copy("b")
    one.play(one.ask("new_game").id, "draw")
    other.hear_from(one)
    ours, theirs = ([copy.ask("new_game").deal for _ in range(3)] for copy in (one, other))
    assert ours != theirs
