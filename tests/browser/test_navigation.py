"""The page keeps track of the game that the player means."""

import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from osmosis import Game, hint, solve
from osmosis.play.operations.transfer import FORMAT, VERSION
from tests.browser.player import HOLD, Player, after, centre, played_out
from tests.browser.storage import call
from tests.lines import LOST_GAME, WINNING_LINES, on_the_way
from tests.play.copies import Copy
from tests.waiting import eventually

EVENING = datetime.datetime(2025, 6, 1, 22)


def lost_game(moves=None):
    return after("osmosis-3", 4, " ".join(LOST_GAME[:moves]))


def reviewing(visit, game):
    player = visit(game)
    player.menu("Review this game")
    expect(player.timeline).to_be_focused()
    return player


def test_playing_on_from_a_review_goes_on_with_the_real_game(visit):
    player = reviewing(visit, on_the_way("osmosis", -8))
    player.button("Previous move").click()
    game = on_the_way("osmosis", -9)
    player.sees(game)
    player.button("Play on from here").click()
    player.button("Finish the game").click()
    player.is_told("You won!")
    assert player.results() == ["won"]


@pytest.mark.slow
def test_the_record_of_a_game_under_review_is_whole_and_history_has_it_too(visit):
    player = reviewing(visit, lost_game())
    player.show_record()
    record = player.sheet.get_by_label("rules, deal and moves")
    expect(record).to_have_value(lost_game().record())
    player.close_sheet()
    player.store(Game("osmosis-3", 5))
    player.menu("History")
    player.sheet.locator(".history summary").first.click()
    player.button("Save…").click()
    expect(record).to_have_value(lost_game().record())


@pytest.mark.slow
def test_a_review_of_practice_returns_to_it_and_history_finds_it_again(visit):
    own, practice = after("peek", 7, "draw"), after("osmosis", 18, "8C")
    player = visit(own)
    player.show_record()
    player.sheet.get_by_label("paste a record").fill(practice.record())
    player.button("Open").click()
    player.sees(practice)
    player.play(practice, ["draw"])
    player.button("Review").click()
    player.button("Done").click()
    expect(player.deal).to_contain_text("practice", ignore_case=True)
    player.sees(practice)
    player.page.reload()
    player.button("Back to my game").click()
    player.sees(own)
    player.menu("History")
    player.sheet.get_by_text("Recent practice").click()
    player.sheet.get_by_text("Practice", exact=True).click()
    player.button("Continue").click()
    player.sees(practice)


def test_a_review_has_an_address_that_outlasts_a_reload_and_back_leaves_it(visit):
    player = reviewing(visit, lost_game())
    player.timeline.fill("30")
    player.sees(lost_game(30))
    address = player.page.url
    player.page.reload()
    for tab in (player, Player(player.page.context.new_page()).open(address)):
        tab.is_told("Lost at move 35")
        tab.sees(lost_game(30))
    player.page.go_back()
    player.sees(lost_game())
    player.page.go_forward()
    player.sees(lost_game(30))
    player.button("Done").click()
    player.sees(lost_game())
    expect(player.page).not_to_have_url(re.compile("review"))
    assert player.stored()["undos"] == 0


def reloading_a_slow_review(visit):
    player = reviewing(visit, lost_game())
    player.page.add_init_script(f'window.release = ({HOLD})(\'"operation":"review"\')')
    player.page.reload()
    player.is_told("This is taking a while")
    return player, lambda: player.page.evaluate("release()")


def test_nothing_is_played_on_the_empty_table_that_waits_for_a_review(visit):
    player, release = reloading_a_slow_review(visit)
    player.button("Undo").click()
    player.page.mouse.click(*centre(player.box(player.page.locator("#table"))))
    release()
    player.sees(lost_game(34))
    assert player.stored()["undos"] == 0


def test_the_address_of_someone_elses_review_says_so_and_still_deals(visit):
    player = visit(path=f"/?review={'0' * 16}")
    player.expects_failed_requests = True
    player.is_told("There is no such game")


@pytest.mark.parametrize("link", ["/?rules=osmosis&date=2024-02-29", "/?rules=osmosis-3&deal=4"])
def test_a_tab_returns_to_the_game_that_was_left_there(visit, link):
    player = visit(after("osmosis", 7, "draw")).open(link)
    name = player.deal.inner_text()
    player.button("Canfield").click()
    expect(player.page.locator("#rules")).to_contain_text("Canfield")
    player.page.reload()
    player.button("Osmosis").click()
    expect(player.deal).to_have_text(name)
    assert player.page.url.endswith(link)


@pytest.mark.parametrize("question", ["hint", "win"])
@pytest.mark.slow
def test_a_stale_window_catches_up_before_it_is_advised(visit, question):
    player = visit(lost_game(34))
    player.expects_failed_requests = True
    Player(player.page.context.new_page()).open().play(lost_game(34), ["QD"])
    if question == "hint":
        player.button("Hint").click()
        player.is_told(hint(lost_game(35)).reason)
    else:
        player.menu("Can I still win?")
        player.is_told("No. This game cannot be won")
    player.sees(lost_game(35))


def test_a_review_that_comes_after_the_player_has_left_is_dropped(visit):
    player = visit(lost_game())
    release = player.hold("review")
    player.menu("Review")
    player.button("Klondike").click()
    expect(player.pile("column-7")).to_be_visible()
    release()
    eventually(lambda: player.ask("resume", rules="osmosis-3")["helped"])
    player.tap("draw")
    player.has_made(1)
    expect(player.timeline).to_have_count(0)


@pytest.mark.slow
def test_a_second_try_keeps_its_good_moves_and_its_checks_through_a_reload_and_show_me(visit):
    player = reviewing(visit, lost_game())
    player.timeline.fill("33")
    player.has_made(33)
    player.button("Try again").click()
    player.is_told("Your turn")
    player.play(game := lost_game(33), ["KC"])
    player.is_told("That keeps it alive")
    player.play(game, ["QD"])
    player.is_told("That loses")
    player.page.reload()
    player.button("Take it back").click()
    player.sees(lost_game(34))
    player.menu("Show me how to win")
    player.button("Take over").click()
    expect(player.message).to_contain_text(re.compile("Your turn|That keeps it alive"))
    assert player.results() == [None]


@pytest.mark.parametrize(("played", "button"), [(1, "Quick play"), (-20, "Finish the game")])
def test_a_shortcut_is_one_step_for_undo_and_redo_after_a_reload_too(visit, played, button):
    game = on_the_way("osmosis", played)
    player = visit(game, settings={"quickPlay": True})
    player.button(button).click()
    moves = player.page.locator("#moves")
    expect(moves).not_to_have_text(str(len(game.moves)))
    end = int(moves.inner_text())
    assert end > len(game.moves) + 1
    player.open()
    player.button("Undo").click()
    player.sees(game)
    player.button("Redo").click()
    player.has_made(end)


def test_the_address_and_the_table_agree_through_sheets_reloads_and_back(visit):
    player = visit()
    player.menu("Settings")
    player.close_sheet()
    player.button("Peek").click()
    rules = player.page.locator("#rules")
    expect(rules).to_contain_text("Peek")
    player.menu("Settings")
    expect(player.sheet).to_be_visible()
    player.page.reload()
    player.page.wait_for_function("() => !history.state.isSheet")
    expect(rules).to_contain_text("Peek")
    player.page.go_back()
    expect(rules).to_contain_text("Osmosis")
    player.page.go_back()
    assert player.page.url == "about:blank"  # no sheet has left an entry behind


def test_back_and_forward_retrace_every_game_that_was_seen(visit):
    player = visit(own := after("osmosis", 7, "draw"))
    player.button("Klondike").click()
    expect(player.pile("column-7")).to_be_visible()
    klondike = player.deal.inner_text()
    player.page.locator("#daily").click()
    player.unfold()
    player.sheet.get_by_role("button", name="Klondike, draw one").first.click()
    expect(player.deal).to_contain_text("Daily")
    player.page.wait_for_function("() => !history.state.isSheet")
    player.button("Menu").click()
    expect(player.sheet).to_be_visible()
    player.page.go_back()
    expect(player.sheet).to_have_count(0)
    expect(player.deal).to_contain_text("Daily")
    player.page.go_back()
    expect(player.deal).to_have_text(klondike)
    player.page.go_back()
    player.sees(own)
    player.page.go_forward()
    expect(player.deal).to_have_text(klondike)


def test_a_bad_link_stays_with_its_game(visit):
    player = visit(path="/?rules=klondike-3&deal=seven")
    player.is_told("That link could not be opened")
    expect(player.pile("column-7")).to_be_visible()


def test_a_game_that_is_not_in_view_is_named_before_it_is_lost(visit):
    player = visit(played_out("osmosis-3", 4))
    player.is_told("No moves left")
    player.store(after("osmosis-3", 7, "draw"))
    player.page.locator("#actions").get_by_role("button", name="New game").click()
    expect(player.sheet).to_contain_text("deal 7")
    assert player.results() == [None, "lost"]
    player.button("Deal").click()
    player.has_made(0)
    assert player.results() == ["lost", "lost"]


def test_a_challenge_stays_in_the_address_and_can_be_tried_again_against_two_friends(visit):
    game = on_the_way("osmosis", -8)
    link = f"/?rules=osmosis&deal={game.deal}&beat="
    player = visit(game).open(f"{link}150-60-1").open(f"{link}140-90")
    player.is_told("A friend won this deal in 140 moves")
    assert player.page.url.endswith(f"{link}140-90")
    dealt = player.ask("resume", deal=game.deal)
    call(player.page, "moves", saves=True, id=dealt["id"], version=0, moves=list(game.moves))
    player.page.reload()
    player.button("Finish the game").click()
    player.is_told("You are in first place.")
    expect(player.page.get_by_role("rowheader")).to_have_text(["You", "Friend", "Friend with help"])
    player.tap("draw")
    player.tap("2C")
    player.is_told("You won!")
    player.button("Try again").click()
    player.has_made(0)
    player.page.reload()
    expect(player.page.locator("#moves-to-beat")).to_have_text("/140")
    assert player.results() == [None]


def test_the_timer_waits_behind_a_sheet_and_the_daily_mark_turns_at_midnight(visit):
    player = visit(before=lambda page: page.clock.install(time=EVENING))
    page, time = player.page, player.page.locator("#time")
    dealt = call(page, "resume", saves=True, date=str(EVENING.date()))
    line = list(solve(Game("osmosis", dealt["deal"])).moves)
    call(page, "moves", saves=True, id=dealt["id"], version=0, moves=line)
    page.reload()
    expect(page.locator("#daily")).to_have_attribute("data-today", "won")
    player.tap("draw")
    player.has_made(1)
    player.menu("Settings")
    expect(player.sheet).to_be_visible()
    page.clock.fast_forward("03:00:00")
    player.close_sheet()
    page.clock.fast_forward("10:00")
    expect(time).to_have_text(re.compile(r"^1\d:\d\d$"))
    expect(page.locator("#daily")).to_have_attribute("data-today", "waiting")


def test_a_tap_on_a_hinted_card_makes_the_hinted_move(visit):
    game, move = next(hints_that_a_plain_tap_would_miss())
    player = visit(game)
    player.button("Hint").click()
    expect(player.card(move[:2])).to_have_class(re.compile("advised"))
    expect(player.pile(f"column-{move[-1]}")).to_have_class(re.compile("advised"))
    player.play(game, [move])
    player.sees(game)


def hints_that_a_plain_tap_would_miss():
    game = Game("canfield", 200006)
    while move := hint(game).move:
        plays = [play.move for play in game.view().plays if play.card == move[:2]]
        if move in plays[1:]:
            yield game, move
        game.play(move)


@pytest.mark.slow
def test_an_imported_game_is_continued_and_won_beside_one_that_was_played_here(visit, tmp_path):
    file = tmp_path / "export.json"
    other = Copy(at=1_700_000_000_000)
    other.play(other.deal(WINNING_LINES["osmosis"].deal), *on_the_way("osmosis", -8).moves)
    file.write_text(json.dumps({"format": FORMAT, "version": VERSION, "games": other.export()}))
    player = visit(after("osmosis", 7, "draw"))
    player.menu("Your data")
    player.sheet.locator("[type=file]").set_input_files(file)
    expect(player.sheet).to_contain_text("Imported 1 game")
    player.close_sheet()
    player.menu("History")
    deal = f"Deal {WINNING_LINES['osmosis'].deal} "
    player.sheet.get_by_role("listitem").filter(has_text=deal).locator("summary").click()
    player.button("Continue").click()
    player.sees(on_the_way("osmosis", -8))
    player.page.reload()
    player.button("Finish the game").click()
    player.is_told("You won!")
    assert player.results() == [None, "won"]
