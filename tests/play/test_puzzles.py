"""The puzzles: that each is sound, that what it says is so, and the rating."""

import datetime
import hashlib
from copy import copy
from itertools import islice

import pytest

from osmosis import solve
from osmosis.analysis.osmosis.rules_of_thumb import Table
from osmosis.engine.cards import PACK
from osmosis.play.learn import answers, attempts, guidance
from osmosis.play.learn.puzzles import PUZZLES, puzzle_of_the_day
from osmosis.play.learn.rating import FIRST_RATING, next_puzzle, rating
from tests.analysis.plain import played
from tests.lines import to_card
from tests.play.copies import NOON, Copy
from tools.mine_puzzles import BATCHES, rows
from tools.puzzles import decisions, endgames

EVERY = list(PUZZLES.values())
ENDGAMES, CHOICES = EVERY[:300], EVERY[300:]


def begun(puzzle):
    return attempts.begin(puzzle.name, None, NOON)


def after(game, *cards):
    game = copy(game)
    for card in cards:
        played(game, to_card(game, card))
    return game


def playable(game):
    rules = game.rule_set
    return {play.card for at in rules.drawing_on(game.position) for play in rules.plays(at)}


def test_a_puzzles_number_keeps_its_meaning():
    def digest(puzzles):
        released = repr([(puzzle.deal, puzzle.played) for puzzle in puzzles])
        return hashlib.sha256(released.encode()).hexdigest()[:16]

    assert list(PUZZLES) == [f"puzzle-{number}" for number in range(1, 541)]
    assert (digest(ENDGAMES), digest(CHOICES)) == ("cbdc98bf1efc8e31", "318e3ad6f7b604ac")


def test_every_endgame_is_lost_by_the_first_card_and_won_by_the_solver():
    for puzzle in ENDGAMES:
        game = begun(puzzle).game()
        assert game.seen == {*PACK}
        assert played(copy(game), solve(game).moves).is_won
        while not game.view().plays:
            game.play(game.position.talon.move)
        game.play(game.view().plays[0].move)
        assert solve(game).verdict == "unwinnable"


def test_the_answer_to_a_choice_wins_and_every_other_card_loses():
    for puzzle in CHOICES:
        game = begun(puzzle).game()
        assert game.seen >= {*game.position.talon.stock}
        assert game.position.cards_home < 28
        assert set(guidance.briefing(puzzle.name, game).cards) == playable(game) > {puzzle.answer}
        assert guidance.hint(puzzle.name, game).cards == (puzzle.answer,)
        right = after(game, puzzle.answer)
        assert played(copy(game), answers.win_after_the_answer(puzzle.name, right)).is_won
        for rival in playable(game) - {puzzle.answer}:
            assert solve(wrong := after(game, rival)).verdict == "unwinnable"
            assert not answers.win_after_the_answer(puzzle.name, wrong)


@pytest.mark.parametrize("step", [20, pytest.param(1, marks=pytest.mark.slow)])
def test_with_cards_hidden_the_answer_is_also_the_best_over_layouts_that_mining_never_saw(step):
    for puzzle in [puzzle for puzzle in CHOICES if not puzzle.rules.startswith("peek")][::step]:
        game = begun(puzzle).game()
        assert game.seen != {*PACK}
        assert puzzle.odds[0] - puzzle.odds[1] >= decisions.MARGIN
        table = Table(game.rule_set, game.position)
        ours, theirs = decisions.odds_of(table, puzzle.answer, layouts=200, seed=1)
        assert ours - theirs >= decisions.MARGIN / 2, puzzle.name


@pytest.mark.slow
def test_the_seeds_mine_the_puzzles_again():
    assert {*endgames.mine(seed=1, each=1)} < {(puzzle.deal, puzzle.played) for puzzle in ENDGAMES}
    [row] = islice(rows(BATCHES[1]), 1)
    assert row.split()[3:5] == [str(CHOICES[0].deal), CHOICES[0].played]


def test_no_puzzle_of_the_day_comes_twice_before_all_have_come():
    days = (datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(540))
    names = [puzzle_of_the_day(day).name for day in days]
    assert (names[0], len(set(names))) == ("puzzle-239", 540)


def attempt(device, puzzle, misses=False, helped=False):
    id, game = device.ask("open_exercise", name=puzzle.name).id, begun(puzzle).game()
    if helped:
        device.change(id, "hint")
    wrong = to_card(game, min(playable(game) - {puzzle.answer}))
    device.play(id, *(wrong if misses else ["draw"]))
    device.seek(id, 0)
    return device.play(id, *to_card(game, puzzle.answer))


def points(device):
    return rating(device.games.values()).points


def test_only_a_first_attempt_without_help_raises_the_rating_and_an_undone_draw_is_free():
    clean, missed, helped = Copy("a"), Copy("b"), Copy("c")
    solved = attempt(clean, CHOICES[0])
    attempt(missed, CHOICES[0], misses=True)
    attempt(helped, CHOICES[0], helped=True)
    assert points(missed) == points(helped) < FIRST_RATING < (first := points(clean))
    assert clean.ask("open_exercise", name=CHOICES[0].name).played == 0
    clean.play(solved.id, "draw")
    assert points(clean) == first


def test_a_right_card_moves_no_rating_until_the_puzzle_is_solved_and_may_be_taken_back():
    device, line = Copy(), solve(begun(PUZZLES["puzzle-71"]).game()).moves
    id = device.ask("open_exercise", name="puzzle-71").id
    for count, move in enumerate(line[:-1], 1):
        device.play(id, move)
        device.seek(id, count - 1)
        device.seek(id, count)
        assert device.ask("puzzle_rating").changes == {}
    assert device.play(id, line[-1]).result.undos == 0
    assert points(device) > FIRST_RATING


@pytest.mark.parametrize("puzzle", [ENDGAMES[0], CHOICES[0]], ids=["endgame", "choice"])
@pytest.mark.parametrize("miss", ["card", "hint"])
def test_a_miss_moves_the_rating_at_once_and_nothing_done_in_that_puzzle_moves_it_again(
    puzzle, miss
):
    device, game = Copy(), begun(puzzle).game()
    id = device.ask("open_exercise", name=puzzle.name).id
    if miss == "hint":
        device.change(id, "hint")
    else:
        losing = (c for c in sorted(playable(game)) if solve(after(game, c)).verdict != "winnable")
        device.play(id, *to_card(game, next(losing)))
    missed = device.ask("puzzle_rating").changes
    assert missed[puzzle.name] < 0
    attempt(device, CHOICES[1])
    then = device.ask("puzzle_rating")
    assert then.changes.items() > missed.items()
    for step in (
        lambda: device.ask("open_exercise", name=puzzle.name),
        lambda: device.seek(id, 0),
        lambda: device.play(id, *solve(game).moves),
        lambda: device.ask("open_exercise", name=puzzle.name),
        lambda: device.change(id, "hint"),
    ):
        step()
        assert device.ask("puzzle_rating") == then
    (other := Copy("b")).import_(device.export())
    assert other.ask("puzzle_rating") == then


def test_after_the_answer_no_later_card_is_marked_wrong():
    device, puzzle = Copy(), CHOICES[-1]
    doc = attempt(device, puzzle)
    game = doc.game()
    while not (game.is_stuck or game.is_won):
        game.play(game.legal_moves()[0])
    assert game.is_stuck
    assert guidance.check(doc.with_game(game)).lost_after is None


def test_a_miss_that_was_never_solved_goes_with_the_export():
    one, other, puzzle = Copy("a"), Copy("b"), CHOICES[0]
    game = begun(puzzle).game()
    id = one.ask("open_exercise", name=puzzle.name).id
    one.play(id, *to_card(game, min(playable(game) - {puzzle.answer})))
    one.seek(id, 0)
    one.play(id, "draw")
    attempt(one, CHOICES[1])
    other.import_(one.export())
    assert len(other.ask("puzzle_rating").changes) == 2
    assert other.ask("puzzle_rating") == one.ask("puzzle_rating")


def test_devices_that_have_met_agree_on_the_rating_and_the_next_puzzle():
    one, other = Copy("a"), Copy("b")
    other.at -= 3_600_000
    attempt(one, CHOICES[0])
    attempt(one, CHOICES[1], misses=True)
    attempt(other, CHOICES[1])
    attempt(other, CHOICES[2], misses=True)
    assert points(one) != points(other)
    one.hear_from(other)
    other.hear_from(one)
    assert rating(one.games.values()) == rating(other.games.values())
    assert next_puzzle(one.games.values()) == next_puzzle(other.games.values())


def test_the_rating_picks_the_next_puzzle_and_a_skipped_one_costs_nothing():
    strong, weak = Copy("a"), Copy("b")
    for puzzle in CHOICES[:6]:
        attempt(strong, puzzle)
        attempt(weak, puzzle, misses=True)
    for device in (strong, weak):
        assert abs(next_puzzle(device.games.values()).rating - points(device)) < 100
    assert points(strong) > points(weak) + 300

    before, skipped = points(strong), next_puzzle(strong.games.values())
    strong.ask("open_exercise", name=skipped.name)
    assert next_puzzle(strong.games.values()) == skipped
    assert next_puzzle(strong.games.values(), leaving=skipped.name) != skipped
    assert points(strong) == before
