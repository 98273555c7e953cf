"""Lessons and puzzles, played on the table."""

import re

import pytest
from playwright.sync_api import expect

from osmosis import solve
from osmosis.play.learn import attempts, guidance
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import PUZZLES
from tests.browser.player import PHONE, after
from tests.lines import LOST_GAME, to_card

NEW = {"offeredAfterLoss": False}


def begun(name):
    return attempts.begin(name, None, 0).game()


def solve_it(player, name, game, make=None):
    """As far as the point from which it finishes itself."""
    for move in solve(game).moves:
        player.has_made(len(game.moves))
        (make or player.tap)(move)
        game.play(move)
        if guidance.finish(name, game):
            break
    player.is_told("Solved!")
    expect(player.page.locator("#home")).to_have_text("52")


@pytest.mark.slow
def test_every_lesson_is_finished_on_a_phone_and_leads_to_the_next(visit):
    own = after("osmosis", 18, "8C")
    player = visit(own, size=PHONE)
    player.button("Learn").click()
    player.sheet.get_by_role("button", name=LESSONS[0].title).click()
    for lesson in LESSONS:
        expect(player.deal).to_have_text(lesson.title)
        game = begun(lesson.name)
        for stage in lesson.stages:
            player.is_told(stage.text)
            expect(player.speech).to_contain_text(stage.text)
            expect(player.page.locator(".noted").first).to_be_visible()
            player.box(player.message)  # a longer message moves the cards
            for move in to_card(game, stage.card):
                player.has_made(len(game.moves))
                player.tap(move)
                game.play(move)
        player.is_told(f"Solved! {lesson.moral}")
        player.page.get_by_role("button", name=re.compile("^Next (lesson|puzzle)")).dblclick()
    expect(player.deal).to_contain_text("Puzzle")
    player.button("Learn").click()
    expect(player.sheet.get_by_role("button", name="Solved")).to_have_count(len(LESSONS))
    player.page.go_back()
    expect(player.sheet).to_have_count(0)
    player.page.go_back()
    expect(player.deal).to_have_text(LESSONS[-1].title)
    player.page.go_forward()
    expect(player.deal).to_contain_text("Puzzle")
    player.page.reload()
    player.button("Leave").click()
    player.sees(own)


@pytest.mark.slow
def test_a_puzzle_is_failed_and_then_solved_by_keyboard_through_a_reload(visit):
    player, game = visit(path="/?puzzle=1."), begun("puzzle-1")
    press = player.page.keyboard.press
    player.is_told("The first card that fits loses")
    assert player.page.url.endswith("/?puzzle=1")
    expect(player.page.locator("#memory .chip:not(.unseen)")).to_have_count(7)

    press("d")
    press("w")
    player.is_told("That loses.")
    player.page.reload()
    player.is_told("That loses.")
    expect(player.speech).to_contain_text(re.compile("That loses. .*10 of hearts"))
    expect(player.page.get_by_role("img", name="out of reach")).to_have_count(2)
    press("h")
    player.is_told("Take the losing one back")
    expect(player.button("Take it back")).to_be_enabled()
    player.button("Take it back").press("Enter")
    player.is_told("The first card that fits loses")
    expect(player.page.locator(".passes")).to_have_count(0)
    expect(player.pile("stock")).to_be_focused()

    game.play("draw")
    solve_it(player, "puzzle-1", game, lambda move: press("d" if move.islower() else "w"))
    second = type(player)(player.page.context.new_page()).open("/?puzzle=1")
    second.sees(begun("puzzle-1"))
    second.button("Learn").click()
    expect(second.sheet.get_by_role("button", name="Endgames")).to_contain_text("1 of 300")
    second.close_sheet()
    second.menu("Share")
    expect(second.sheet.get_by_label("The link")).to_have_value(re.compile(r"/\?puzzle=1$"))


def test_an_exercise_keeps_its_secret_and_leaves_a_newcomer_to_osmosis_and_its_guide(visit):
    player = visit(path="/?puzzle=2", settings={"guided": False})
    player.button("Menu").click()
    expect(player.sheet).to_contain_text("Share this deal")
    expect(player.sheet).not_to_contain_text("Show me")
    player.close_sheet()
    player.button("New game").click()
    expect(player.sheet.get_by_role("radio", name="One")).to_be_checked()
    player.close_sheet()
    player.button("Leave").click()
    expect(player.button("No tips")).to_be_visible()


@pytest.mark.slow
def test_learn_is_offered_once_after_a_loss_in_draw_three_which_comes_back_as_a_puzzle(visit):
    player = visit(game := after("osmosis-3", 4, " ".join(LOST_GAME[:-1])), settings=NEW)
    offer = player.page.locator("#offer")
    player.play(game, LOST_GAME[-1:])
    expect(offer).to_contain_text("Draw three has a knack")
    player.button("Undo").click()
    player.has_made(len(LOST_GAME) - 1)
    player.page.keyboard.press("y")
    player.is_told("No moves left")
    expect(offer).to_have_count(0)

    player.store(after("osmosis-3", 1))
    player.open("/?rules=osmosis-3")
    player.button("Learn").click()
    player.sheet.get_by_role("button", name="Draw three, deal 4").click()
    player.is_told("You lost this game from here")
    player.tap("QD")
    player.is_told("hides the 6 of hearts")


@pytest.mark.slow
def test_a_puzzle_tells_once_what_it_does_to_the_rating(visit):
    player = visit(path="/?puzzle=301", size=PHONE)
    rose = player.page.get_by_role("img", name="Your rating rises by")
    for times_told in (1, 0):
        player.type(game := begun("puzzle-301"), to_card(game, "5S"))
        player.is_told("Solved! The suit that wins is spades.")
        player.button("Why?").click()
        player.is_told("Here is why the 5 of diamonds loses")
        player.button("Hide").click()
        expect(rose).to_have_count(times_told)
        player.button("Next puzzle").click()
        player.is_told(re.compile("Which|first card"))
        player.open("/?puzzle=301")

    player.open("/?puzzle=439")
    player.type(game := begun("puzzle-439"), to_card(game, "TC"))
    player.is_told(re.compile("That loses. Your rating falls by .* king of clubs"))
    player.button("Take it back").click()
    player.button("Hint").click()
    expect(player.message).to_have_text("Draw until you reach the 5 of spades.")

    player.open("/?puzzle=302")
    player.button("Hint").click()
    player.is_told("A hint counts as a miss")
    player.button("Show the hint").click()
    player.is_told("Your rating falls by")
    player.type(game := begun("puzzle-302"), to_card(game, PUZZLES["puzzle-302"].answer))
    player.is_told("Solved!")
    expect(player.page.get_by_role("img", name="Your rating")).to_have_count(0)


def test_learn_stays_in_view_while_its_pictures_are_slow_to_come(visit):
    player = visit()
    release = player.hold("exercise_tables")
    player.button("Learn").click()
    expect(player.button("Start the lesson")).to_be_visible()
    player.page.wait_for_timeout(1200)  # by now a sheet that is still loading has said so twice
    expect(player.button("Start the lesson")).to_be_visible()
    release()
