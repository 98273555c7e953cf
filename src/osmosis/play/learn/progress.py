"""What a player has solved, and what is left."""

import datetime
from dataclasses import dataclass

from osmosis.engine.catalog import find_rules
from osmosis.play.document import GameDocument
from osmosis.play.learn import mistakes
from osmosis.play.learn.attempts import attempt_at
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import PUZZLES, THEMES, Theme, puzzle_of_the_day
from osmosis.play.learn.rating import next_puzzle, rating
from osmosis.play.results import is_open


@dataclass(frozen=True)
class Task:
    name: str
    title: str
    solved: bool


@dataclass(frozen=True)
class Themed:
    theme: Theme
    title: str
    solved: int
    total: int
    next: str  # the one that the rating picks


@dataclass(frozen=True)
class Learning:
    lessons: list[Task]
    puzzles: list[Themed]
    mistakes: list[Task]  # those that are not solved come first, and then the latest
    rating: int
    puzzle_of_the_day: Task


def learning(
    attempts: list[GameDocument], recent: list[GameDocument], today: datetime.date
) -> Learning:
    """`recent` holds the latest counted games. Finding the mistakes in them needs the solver."""
    solved = {doc.exercise for doc in attempts if doc.result}
    puzzles = []
    for theme, title in THEMES.items():
        names = {name for name, puzzle in PUZZLES.items() if puzzle.theme == theme}
        next_name = next_puzzle(attempts, theme).name
        puzzles.append(Themed(theme, title, len(names & solved), len(names), next_name))

    offered = {mistakes.PREFIX + doc.id: doc for doc in filter(mistakes.is_offered, recent)}
    own = dict(offered)
    for doc in sorted(attempts, key=lambda doc: -doc.touched_at):
        if doc.exercise and doc.exercise.startswith(mistakes.PREFIX):
            own.setdefault(doc.exercise, doc)
    tasks = []
    for name, doc in own.items():
        attempt = attempt_at(name, offered.get(name), attempts)
        tasks.append(Task(name, _title(doc), bool(attempt and attempt.result)))
    daily = puzzle_of_the_day(today)
    return Learning(
        [Task(lesson.name, lesson.title, lesson.name in solved) for lesson in LESSONS],
        puzzles,
        sorted(tasks, key=lambda task: task.solved),
        rating(attempts).points,
        Task(daily.name, daily.title, daily.name in solved),
    )


def _title(doc: GameDocument) -> str:
    dealt = f"Deal {doc.deal}" if doc.deal else "Own deck"
    cost = " (counts as help)" if is_open(doc) and not doc.helped else ""
    return f"{dealt}, {find_rules(doc.rules).variant.lower()}{cost}"
