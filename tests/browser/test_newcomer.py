"""A first game, and what is offered after the first few."""

import re

import pytest
from playwright.sync_api import expect

from osmosis import Game, solve
from tests.browser.player import PHONE, after

NEW = dict.fromkeys(("guided", "soundOffered", "offeredDrawThree", "offeredQuickPlay"), False)


def test_a_newcomer_who_follows_the_tips_sees_a_card_refused_and_then_go(visit):
    player = visit(size=PHONE, settings=NEW)
    tips = []
    while "whole rule" not in (tip := player.message.inner_text()):
        assert len(tips) <= 11, tips
        tips.append(tip)
        moves = player.page.locator("#moves").inner_text()
        player.page.locator(".spotlit").press("Enter")
        if tip.startswith("Now try"):
            player.is_told("in the row above")
        player.has_made(int(moves) + (not tip.startswith("Now try")))
    (card,) = re.findall(r"Now try the (.*?)\.", " ".join(tips))
    assert f"which the {card} waits for" in " ".join(tips)
    assert tips[-1].endswith(f"Now tap the {card}.")
    player.tap("draw")
    expect(player.message).to_be_empty()
    expect(player.page.locator("#actions button, #offer")).to_have_count(0)


def win_one_more(player, deal):
    line = solve(Game("osmosis", deal)).moves
    player.store(game := after("osmosis", deal, " ".join(line[:-1])))
    player.open("/?rules=osmosis").type(game, line[-1:])
    player.is_told("You won!")
    return player.page.locator("#offer")


@pytest.mark.slow
def test_wins_bring_the_offers_of_sound_draw_three_and_quick_play_once_each(visit):
    player = visit(settings=NEW)
    expect(win_one_more(player, 3)).to_contain_text("Play with sound?")
    offer = win_one_more(player, 18)
    offer.get_by_role("button", name="Start with a lesson").click()
    expect(player.deal).to_have_text("How the stock regroups")
    player.button("Leave").click()
    expect(player.page.locator("#rules")).to_contain_text("Osmosis, draw three")
    expect(win_one_more(player, 4)).to_have_count(0)
    offer = win_one_more(player, 6)
    expect(offer).to_contain_text("Quick play")
    offer.get_by_role("button").click()
    player.button("New game").click()
    expect(player.button("Quick play")).to_be_visible()


def test_the_name_of_the_rules_opens_the_choice_of_rules(visit):
    player = visit(size=PHONE)
    player.page.locator("#rules").click()
    expect(player.sheet).to_contain_text("How many cards in a draw?")
