"""Every lesson and puzzle, in the order in which one leads to the next."""

from itertools import chain, pairwise

from osmosis.engine.catalog import find_rules
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import PUZZLES

EXERCISES = {exercise.name: exercise for exercise in chain(LESSONS, PUZZLES.values())}
TAUGHT = {find_rules(lesson.rules).family for lesson in LESSONS}
FOLLOWING = dict(pairwise(EXERCISES))
