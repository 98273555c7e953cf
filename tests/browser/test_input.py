"""Taps, drags and keys. In Osmosis deal 18 the base rank is 2, and clubs have the top row."""

import re

import pytest
from playwright.sync_api import expect

from osmosis import Game
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, after, centre
from tests.lines import WINNING_LINES, on_the_way

MOVING = {"speed": "slow"}
MOVES = WINNING_LINES["osmosis"].moves


def before_move(move):
    return on_the_way("osmosis", MOVES.index(move))


def test_twenty_fast_taps_on_the_stock_turn_it_twenty_times_and_play_no_card(visit):
    game = Game("osmosis-3", 18)
    player = visit(game, settings=MOVING)
    release, stock = player.hold(), player.spot("draw")
    for _ in range(20):
        player.page.mouse.click(*stock)
        game.play(game.legal_moves()[-1])
    release()
    player.sees(game)


def test_cards_move_before_python_has_answered(visit):
    player = visit(Game("osmosis", 18))
    player.hold()
    player.tap("8C")
    player.tap("draw")
    card, slot = player.box(player.card("8C")), player.box(player.slot(1, 8))
    assert centre(card) == pytest.approx(centre(slot), abs=1)
    expect(player.page.locator(".label")).to_have_text(["Stock 34", "Waste 1"])
    player.has_made(0)


def test_input_queues_while_cards_move_and_one_bad_tap_spoils_no_other(visit):
    player = visit(Game("osmosis", 18), settings=MOVING)
    card, stock, waste = player.spot("8C"), player.spot("draw"), player.pile("waste")
    release = player.hold()
    player.page.mouse.click(*card)
    player.page.mouse.click(*stock)
    waste.click()  # not yet turned up, and will prove unplayable
    player.page.keyboard.press("d")
    waste.click()
    player.page.keyboard.press("d")
    player.page.keyboard.press("w")
    release()
    player.sees(after("osmosis", 18, "8C draw draw 6C draw JC"))


def test_a_tap_that_drifts_is_a_tap(visit):
    player = visit(Game("osmosis", 18))
    for made, move in enumerate(["8C", "draw"], 1):
        x, y = player.spot(move)
        player.drag(move, (x - 7, y + 6))
        player.has_made(made)


def test_a_dragged_card_keeps_its_offset_and_a_corner_on_the_row_is_enough(visit):
    player = visit(Game("osmosis", 18))
    mouse, card = player.page.mouse, player.box(player.card("8C"))
    mouse.move(card["x"] + 30, card["y"] + 100)
    mouse.down()
    mouse.move(1320, 780)
    held = player.box(player.card("8C"))
    assert (held["x"], held["y"]) == pytest.approx((1290, 680), abs=1.5)
    mouse.up()
    player.sees(Game("osmosis", 18))

    row = player.box(player.pile("foundation-1"))
    player.drag("8C", (row["x"] - card["width"] + 14, row["y"]))
    player.sees(after("osmosis", 18, "8C"))


@pytest.mark.parametrize(("rests_on", "rests_first"), [("felt", False), ("stock", True)])
def test_a_resting_finger_neither_drops_the_drag_nor_zooms_nor_plays(visit, rests_on, rests_first):
    player = visit(Game("osmosis", 18), size=PHONE, has_touch=True, is_mobile=True)
    devtools = player.page.context.new_cdp_session(player.page)
    (x, y), (to_x, to_y) = player.spot("8C"), centre(player.box(player.pile("foundation-1")))
    table = player.box(player.page.locator("#table"))
    felt = (table["x"] + table["width"] - 2, table["y"] + table["height"] - 2)
    rest = dict(zip("xy", felt if rests_on == "felt" else player.spot("draw"), strict=True), id=1)
    path = [{"x": x + (to_x - x) * n / 6, "y": y + (to_y - y) * n / 6, "id": 0} for n in range(7)]

    def touch(kind, *points):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", rest if rests_first else path[0])
    touch("touchStart", rest, path[0])
    for point in path[1:]:
        touch("touchMove", rest, point)
    expect(player.card("8C")).to_contain_class("held")
    touch("touchEnd", path[-1])
    touch("touchEnd")
    player.page.keyboard.press("d")
    player.sees(after("osmosis", 18, "8C draw"))
    assert player.page.evaluate("visualViewport.scale") == 1


def test_a_drag_from_the_stock_draws_only_if_it_ends_on_the_waste(visit):
    player = visit(Game("klondike-3", 1))
    for pile in ("waste", "column-5", "waste"):
        player.drag("draw", centre(player.box(player.pile(pile))))
    player.page.keyboard.press("d")
    player.sees(after("klondike-3", 1, "draw draw draw"))


def test_keys_work_on_any_layout_and_a_latin_one_keeps_its_own_letters(visit):
    player = visit(Game("osmosis", 18))
    devtools = player.page.context.new_cdp_session(player.page)
    reserve = after("osmosis", 18).view().plays[0].source[-1]
    control = 2
    for key, code, modifiers, moves in [
        ("\N{CYRILLIC SMALL LETTER VE}", "KeyD", 0, "draw"),
        ("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", control, ""),
        ("&é\"'"[int(reserve) - 1], f"Digit{reserve}", 0, "8C"),  # AZERTY
        ("z", "KeyW", control, ""),
        ("d", "KeyH", 0, "draw"),  # Dvorak
        ("e", "KeyD", 0, "draw"),
        (";", "KeyZ", control, "draw"),
        ("\N{HEBREW LETTER GIMEL}", "KeyD", 0, "draw draw"),
        ("'", "KeyW", 0, "draw draw 6C"),
    ]:
        for kind in ("rawKeyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            devtools.send("Input.dispatchKeyEvent", event)
        player.sees(after("osmosis", 18, moves))


def test_a_spent_waste_card_is_announced_as_spent(visit):
    game = Game("osmosis-3-strict", WINNING_LINES["osmosis-3-strict"].deal)
    for move in WINNING_LINES["osmosis-3-strict"].moves:
        game.play(move)
        if game.position.talon.waste and not game.position.talon.hand:
            break
    game.undo()
    player = visit(game)
    expect(player.pile("waste")).not_to_have_accessible_name(re.compile("spent"))
    player.type(game, [move])
    expect(player.speech).to_contain_text(", spent")
    expect(player.pile("waste")).to_have_accessible_name(re.compile(r"^Waste: \w+ of \w+, spent"))


def test_empty_rows_show_the_base_rank_and_take_a_dragged_base_card(visit):
    game = before_move("2H")
    player = visit(game)
    for row in (2, 3, 4):
        expect(player.slot(row, 2)).to_contain_class("base")
        slot, card = player.box(player.slot(row, 2)), player.box(player.card("2C"))
        assert centre(slot)[0] == pytest.approx(centre(card)[0], abs=1)
    player.drag("2H", centre(player.box(player.pile("foundation-4"))))
    game.play("2H")
    player.sees(game)


def test_a_blocked_card_lights_the_slot_it_waits_for_and_shakes_with_the_reason(visit):
    game = before_move("7C")
    card, refusal = next(iter(game.view().blocked.items()))
    slot = refusal.waits_for
    player = visit(game, settings=MOVING)
    player.page.mouse.move(*player.spot(card))
    expect(player.page.locator(".awaited")).to_have_attribute(
        "data-slot", f"{slot.pile} {slot.rank}"
    )
    player.page.evaluate("""addEventListener("pointerup", () => {
      window.shaken = document.getAnimations().some(
        ({effect}) => effect.getKeyframes()[1]?.transform?.includes("translateX"))})""")
    player.tap(card)
    player.is_told(refusal.reason)
    assert player.page.evaluate("shaken")
    player.sees(game)


@pytest.mark.parametrize(("motion", "drops"), [("no-preference", 1), ("reduce", 0)])
def test_a_rank_seeps_into_the_slot_it_opens_unless_motion_is_reduced(visit, motion, drops):
    game = before_move("7C")
    player = visit(game, settings=MOVING, reduced_motion=motion)
    player.page.evaluate("""window.drops = 0; new MutationObserver(
      (changes) => { drops += changes.filter((change) => change.addedNodes.length).length }
    ).observe(document.getElementById("felt"), {childList: true})""")
    player.play(game, ["7C"])
    expect(player.slot(2, 7)).to_contain_class("open")
    assert player.page.evaluate("drops") == drops


@pytest.mark.slow
def test_turning_the_phone_in_a_drag_a_slide_or_the_win_loses_nothing(visit):
    game = on_the_way("osmosis", -2)
    player = visit(game, size=PHONE, settings=MOVING)
    page = player.page

    def turn_to(size):
        page.set_viewport_size({"width": size[0], "height": size[1]})

    page.mouse.move(*player.spot("TS"))
    page.mouse.down()
    page.mouse.move(150, 300)
    turn_to(SIDEWAYS)
    page.mouse.move(*centre(player.box(player.pile("foundation-3"))))
    page.mouse.up()
    turn_to(PHONE)
    game.play("TS")
    player.sees(game)
    player.play(game, ["TD"])
    expect(page.locator(".flown").first).to_be_attached()
    turn_to(DESKTOP)
    player.is_told("You won!")
    player.sees(game)


def test_a_run_is_dragged_as_one_and_a_wrong_column_says_what_it_takes(visit):
    moves = WINNING_LINES["klondike"].moves
    game = on_the_way("klondike", moves.index("3C-4") - 1)
    while not (run := next((p for p in game.view().plays if p.card not in tops(game)), None)):
        game.play(moves[len(game.moves)])
    player = visit(game)
    fits = {play.target for play in game.view().plays if play.card == run.card}
    places = {int(pile[-1]) + side for pile in (run.source, *fits) for side in (-1, 0, 1)}
    wrong = f"column-{min(set(range(1, 8)) - places)}"
    player.drag(run.card, centre(player.box(player.pile(wrong))))
    player.is_told("Only a red 2 goes on the 3 of spades")
    player.sees(game)
    target = player.box(player.pile(run.target))
    player.drag(run.card, (target["x"] + 8, target["y"] + 8))
    game.play(run.move)
    player.sees(game)


def tops(game):
    return {pile.cards[-1] for pile in game.view().piles if pile.cards}
