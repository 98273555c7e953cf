"""Set up a table."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from osmosis import Game, chances, read_record, solve
from osmosis.engine.cards import card_name
from osmosis.site.folder import write_site
from osmosis.site.pages import Site
from tests.browser.player import PHONE, played_out
from tests.browser.test_access import WCAG
from tests.engine.midgames import midgame, text_of
from tests.engine.test_positions import OSMOSIS
from tests.file_server import FileServer


def open_editor(player):
    player.button("New game").click()
    player.button("Set up a table").click()
    expect(player.button("Can it be won?")).to_be_visible()
    return player


def paste(player, text):
    player.button("Paste").click()
    player.sheet.get_by_role("textbox").fill(text)
    player.button("Read").click()
    expect(player.button("Next")).to_be_visible()


def played_from_here(player):
    """The position of the game that Play opens, as the browser has stored it."""
    player.button("Play from here").click()
    expect(player.deal).to_contain_text("Own table")
    [game] = player.ask("history")["tables"]
    return read_record(player.ask("record", id=game["id"])["record"]).position


def test_a_stuck_game_is_tapped_in_across_a_reload_and_gets_its_verdict(visit):
    game = played_out("osmosis", 19)
    player, position = open_editor(visit(size=PHONE, has_touch=True)), game.position
    taps = [card_name(card) for row in position.foundations for card in row] + ["Next"]
    for reserve in position.reserves:
        taps += [*map(card_name, reserve), *["Next"] * (len(reserve) < 4)]
    for number, name in enumerate(taps[:-1] if taps[-1] == "Next" else taps):
        if number == 5:
            player.page.reload()
        player.sheet.get_by_role("button", name=name, exact=True).tap()
    player.button("Can it be won?").tap()
    expect(player.sheet).to_contain_text(solve(game).reason)
    assert played_from_here(player)[1:] == position[1:]
    player.is_told("dealt at random")


@pytest.mark.parametrize("rules", ["osmosis-3", pytest.param("canfield", marks=pytest.mark.slow)])
def test_a_table_is_typed_by_keyboard_alone(visit, rules):
    game, player = midgame(rules, 5), visit(Game(rules, 1))
    position, keys = game.position, player.page.keyboard
    keys.press("n")
    player.button("Set up a table").press("Enter")
    expect(player.button("Next")).to_be_visible()
    home = [card for pile in position.foundations for card in pile]
    keys.type(" ".join(home).lower().replace("t", "10") + "\n")
    for pile in position.reserves:
        keys.type("".join(pile) + "\n" * (len(pile) < len(Game(rules, 1).position.reserves[0])))
    for pile in (*position.columns, position.talon.waste):
        keys.type("".join(pile) + "\n")
    keys.type("x")
    keys.press("Backspace")
    keys.type("".join(position.talon.stock))
    found = played_from_here(player)
    assert (found[1:], found.talon[:2]) == (position[1:], position.talon[:2])


@pytest.mark.slow
def test_a_pasted_table_gets_its_share_and_its_link_opens_it_for_a_friend(visit):
    text = str(midgame("klondike-3-vegas", 3))
    paste(player := open_editor(visit()), text)
    player.button("Can it be won?").click()
    expect(player.sheet).to_contain_text(chances(text).summary)
    player.button("Share").click()
    link = player.sheet.get_by_label("The link").input_value()

    paste(friend := open_editor(visit()), OSMOSIS)
    friend.page.goto(f"{link}.")
    expect(friend.sheet.get_by_label("Game")).to_have_value("klondike-3-vegas")
    friend.button("Share").click()
    expect(friend.sheet.get_by_label("The link")).to_have_value(link)
    friend.sheet.get_by_role("button", name="Undo").click()
    expect(friend.sheet.get_by_role("button", name="Reserve 1, 4 of clubs, 8 of")).to_be_visible()


@pytest.mark.slow
def test_a_table_that_cannot_arise_is_refused_until_it_is_mended(visit):
    paste(player := open_editor(visit(size=PHONE)), OSMOSIS)
    player.button("6 of clubs").click()
    player.button("Play from here").click()
    expect(player.sheet).to_contain_text("the row above lacks the 6 of hearts")
    player.page.evaluate(Axe().axe_script)
    found = player.page.evaluate("(only) => axe.run({runOnly: only, preload: false})", WCAG)
    assert [(each["id"], each["nodes"][0]["html"]) for each in found["violations"]] == []
    player.button("6 of hearts").click()
    assert played_from_here(player).cards_home == 11


@pytest.mark.slow
def test_history_keeps_the_game_until_it_is_deleted(visit):
    game = midgame("osmosis-3-strict", 7)
    paste(player := open_editor(visit()), f"{game.rule_set.title}\n{text_of(game)}")
    assert played_from_here(player) == game.position
    player.menu("History")
    player.sheet.locator("li summary").click()
    player.button("Delete…").click()
    player.button("Delete").click()
    expect(player.sheet).to_contain_text("Each game is listed here")
    assert player.ask("history")["tables"] == []
    expect(player.deal).not_to_contain_text("Own table")


@pytest.mark.slow
def test_a_static_site_opens_the_link_and_answers_it(visit, tmp_path):
    write_site(Site(is_static=True), tmp_path)
    text = " ".join(OSMOSIS.replace("9S JD", "xx xx").replace(":", "").split())
    with FileServer(tmp_path) as host:
        player = visit(at=host)
        player.page.goto(f"/?{urlencode({'setup': 'osmosis', 'table': text})}")
        expect(player.sheet.get_by_role("button", name="Reserve 4, unseen card")).to_be_visible()
        player.button("Can it be won?").click()
        expect(player.sheet).to_contain_text(chances(text).summary)
