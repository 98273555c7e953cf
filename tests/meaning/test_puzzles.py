"""Every wrong card of every puzzle is answered with the review's cause, and that is true."""

from copy import copy

import pytest

from osmosis import Game, solve
from osmosis.analysis.analysts import solver_for
from osmosis.analysis.effort import EFFORT
from osmosis.analysis.review import review
from osmosis.play.learn import attempts, guidance
from osmosis.play.learn.puzzles import PUZZLES
from tests.analysis.plain import played
from tests.analysis.wording import assert_plain
from tests.lines import to_card
from tests.meaning.claims import Scene, read
from tests.meaning.tables import offers, table_of

EVERY = list(PUZZLES.values())
PARTS = 27


def hold_to_the_table(puzzle):
    doc = attempts.begin(puzzle.name, None, 0)
    start, wrong = doc.game(), 0
    for card in sorted(offers(table_of(start.rule_set, start.position))):
        game = played(copy(start), to_card(start, card))
        found = guidance.check(doc.with_game(game))
        if found.lost_after is None:
            assert card == (puzzle.answer or card)
            assert played(game, solve(game).moves).is_won
            continue
        wrong += 1
        assert found.move == card
        game.undo()
        cause = solver_for(game.rule_set).cause(
            game.rule_set, game.position, card, EFFORT.positions
        )
        assert found.remarks[: len(cause.remarks)] == cause.remarks
        scene = Scene(game, EFFORT, played=card, most=10**7)
        for remark in found.remarks:
            assert_plain(remark.text)
            scene.marked = remark.cards
            assert remark.cards or remark.passes
            assert not read(remark.text, scene), puzzle.name
    assert wrong


@pytest.mark.parametrize(
    "part", [0, *(pytest.param(part, marks=pytest.mark.slow) for part in range(1, PARTS))]
)
def test_each_wrong_card_loses_for_the_reason_given(part):
    for puzzle in EVERY[part::PARTS]:
        hold_to_the_table(puzzle)


def test_a_puzzle_and_the_review_of_its_game_blame_the_same_card():
    doc = attempts.begin("puzzle-439", None, 0)
    game = played(doc.game(), to_card(doc.game(), "TC"))
    whole = played(Game(game.rules, game.deal), game.opening + game.moves)
    found = guidance.check(doc.with_game(game))
    assert (found.text, found.cause.out_of_reach) == (review(whole).cause.text, "KC")
    assert "5 of clubs" not in found.text


@pytest.mark.parametrize("number", [301, 350, 400, 439])
def test_what_a_solved_puzzle_says_of_its_answer_is_true(number):
    puzzle = PUZZLES[f"puzzle-{number}"]
    doc = attempts.begin(puzzle.name, None, 0)
    game = played(doc.game(), to_card(doc.game(), puzzle.answer))
    scene = Scene(doc.game(), EFFORT, most=10**7)
    read(guidance.briefing(puzzle.name, game).text, scene)
    remarks = guidance.check(doc.with_game(game)).remarks
    assert remarks
    for remark in remarks:
        scene.marked = remark.cards
        read(remark.text, scene)
