"""What a player has solved, and what is left."""

from dataclasses import dataclass

from osmosis.engine.catalog import find_rules
from osmosis.play.document import GameDocument
from osmosis.play.learn import mistakes
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import PUZZLES, Grade


@dataclass(frozen=True)
class Task:
    name: str
    title: str
    solved: bool


@dataclass(frozen=True)
class Graded:
    grade: Grade
    solved: int
    total: int
    next: str  # the first that is not solved, or else the first


@dataclass(frozen=True)
class Learning:
    lessons: list[Task]
    puzzles: list[Graded]
    mistakes: list[Task]  # those that are not solved come first, and then the latest


def learning(attempts: list[GameDocument], recent: list[GameDocument]) -> Learning:
    """`recent` holds the latest counted games. Finding the mistakes in them needs the solver."""
    solved = {doc.exercise for doc in attempts if doc.result}
    puzzles = []
    for grade, exercises in PUZZLES.items():
        left = [exercise for exercise in exercises if exercise.name not in solved]
        total = len(exercises)
        puzzles.append(Graded(grade, total - len(left), total, (left or exercises)[0].name))

    own = {mistakes.PREFIX + doc.id: doc for doc in filter(mistakes.is_one, recent)}
    for doc in sorted(attempts, key=lambda doc: -doc.touched_at):
        if doc.exercise and doc.exercise.startswith(mistakes.PREFIX):
            own.setdefault(doc.exercise, doc)
    tasks = (Task(name, _title(doc), name in solved) for name, doc in own.items())
    return Learning(
        [Task(lesson.name, lesson.title, lesson.name in solved) for lesson in LESSONS],
        puzzles,
        sorted(tasks, key=lambda task: task.solved),
    )


def _title(doc: GameDocument) -> str:
    dealt = f"Deal {doc.deal}" if doc.deal else "Own deck"
    return f"{dealt}, {find_rules(doc.rules).variant.lower()}"
