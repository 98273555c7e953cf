"""The deal that a newcomer gets."""

import json
from copy import copy

import pytest

from osmosis import Game
from osmosis.engine.errors import IllegalMove
from osmosis.play.dealing import FIRST_DEALS
from osmosis.play.learn.first_game import card_to_try
from osmosis.site.folder import write_site
from osmosis.site.pages import Site
from tests.analysis.picks import every_ending
from tests.play.copies import Copy


@pytest.mark.parametrize("rules", ["osmosis", "peek"])
def test_a_newcomer_gets_a_first_deal_and_only_once(rules):
    player = Copy()
    player.ask("resume", rules="klondike")
    assert int(player.ask("resume", rules=rules).deal) in FIRST_DEALS
    other = "peek" if rules == "osmosis" else "osmosis"
    assert int(player.ask("resume", rules=other).deal) not in FIRST_DEALS
    assert int(player.ask("new_game", rules=rules).deal) not in FIRST_DEALS


def test_a_static_site_deals_them_too(tmp_path):
    write_site(Site(is_static=True), tmp_path)
    files = [*tmp_path.rglob("osmosis-[0-9]*.json"), *tmp_path.rglob("peek-[0-9]*.json")]
    deals = {int(json.loads(file.read_text())["reply"]["deal"]) for file in files}
    assert len(deals) > 1
    assert deals <= set(FIRST_DEALS)
    assert len([*tmp_path.rglob("*.*")]) < 1000  # the most that some hosts take


def test_no_pick_loses_a_first_game():
    assert all(game.is_won for deal in FIRST_DEALS for game in every_ending(Game("osmosis", deal)))


@pytest.mark.parametrize("deal", FIRST_DEALS)
def test_within_ten_moves_a_card_is_refused_and_goes_once_the_card_above_it_has(deal):
    game, waiting = Game("osmosis", deal), {}
    assert game.view().safe
    for _ in range(10):
        view = game.view()
        for card, refusal in view.blocked.items():
            if "in the row above" in refusal.reason:
                with pytest.raises(IllegalMove):
                    copy(game).play(card)
                waiting[card] = card[0] + view.pile(refusal.waits_for.pile).suit
        game.play((*view.safe, *view.legal)[0])
    assert any(
        above in game.moves[: game.moves.index(c)]
        for c, above in waiting.items()
        if c in game.moves
    )


@pytest.mark.parametrize("deal", FIRST_DEALS)
def test_the_card_that_the_tips_name_is_refused_and_then_goes_within_ten_moves(deal):
    game, refused = Game("osmosis", deal), set()
    for _ in range(10):
        view = game.view()
        assert card_to_try(game) in {None, *game.seen}
        refused |= set(view.blocked) if game.position.foundations[1] else set()
        game.play((*view.safe, *view.legal)[0])
    assert card_to_try(game) in refused & set(game.position.foundations[1])
