"""Advice is said wholly in the language asked for, and is the same advice in each."""

import re
from dataclasses import replace

import pytest

from osmosis import Game, hint, review
from osmosis.engine.language import ENGLISH, speaking
from osmosis.play.learn import answers, attempts, guidance
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import PUZZLES
from tests.efforts import SMALL


class Capitals(dict):
    """Translates any message into capitals, so that small letters show what was not translated."""

    def __contains__(self, key):
        return True

    def get(self, key, english):
        pattern = r"(\{.*?\}|\|\w+=)|[a-z]"
        return [re.sub(pattern, lambda m: m[1] or m[0].upper(), text) for text in english]


def assert_translated(texts):
    english = texts()
    with speaking(replace(ENGLISH, messages=Capitals())):
        assert texts() == [text.upper() for text in english]
    assert texts() == english


@pytest.mark.parametrize(("rules", "deal"), [("osmosis-3", 4), ("peek", 10), ("klondike-3", 1)])
def test_hints_and_the_review_of_a_careless_game(rules, deal):
    def texts():
        game, said = Game(rules, deal), []
        while len(game.moves) < 40 and game.legal_moves():
            advice = hint(game, SMALL)
            said += [advice.reason, str(advice.move).upper()]
            game.play(game.legal_moves()[0])
        found = review(game, SMALL)
        return [*said, found.summary, *(remark.text for remark in found.answer)]

    assert_translated(texts)


def test_the_lessons():
    def texts():
        stages = [stage.text for lesson in LESSONS for stage in lesson.stages]
        return stages + [text for lesson in LESSONS for text in (lesson.title, lesson.moral)]

    assert_translated(texts)


@pytest.mark.parametrize("theme", ["suit", "early-pass"])
def test_a_puzzle_and_its_answer(theme):
    puzzle = next(puzzle for puzzle in PUZZLES.values() if puzzle.theme == theme)
    game = attempts.begin(puzzle.name, None, 0).game()

    def texts():
        briefing, remarks = guidance.briefing(puzzle.name, game), answers.why_right(puzzle, game)
        passes = [each.name for remark in remarks for each in remark.passes]
        return [briefing.title, briefing.text, *(remark.text for remark in remarks), *passes]

    assert_translated(texts)
