"""What a player has solved, and what is left."""

import datetime
from dataclasses import dataclass

from osmosis.engine.catalog import find_rules
from osmosis.engine.language import tr
from osmosis.play.document import GameDocument
from osmosis.play.history import bookmark_of
from osmosis.play.learn import mistakes
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.puzzles import PUZZLES, THEMES, Theme, puzzle_of_the_day
from osmosis.play.learn.rating import next_puzzle, rating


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
class Mistakes:
    mistakes: list[Task]
    older: str | None  # the bookmark of the page after


@dataclass(frozen=True)
class Learning:
    lessons: list[Task]
    puzzles: list[Themed]
    mistakes: list[Task]  # those that are not solved come first, and then the latest
    older_mistakes: str | None  # the bookmark from which `own_mistakes` goes on
    rating: int
    puzzle_of_the_day: Task


def learning(
    attempts: list[GameDocument], recent: list[GameDocument], today: datetime.date
) -> Learning:
    """`recent` is as for `own_mistakes`."""
    solved = {doc.exercise for doc in attempts if doc.result}
    puzzles = []
    for theme, title in THEMES.items():
        names = {name for name, puzzle in PUZZLES.items() if puzzle.theme == theme}
        next_name = next_puzzle(attempts, theme).name
        puzzles.append(Themed(theme, tr(title), len(names & solved), len(names), next_name))

    # An attempt is listed even if its game is on a later page, or has been deleted.
    own = own_mistakes(attempts, recent)
    tried = {
        doc.exercise: Task(doc.exercise, _title(doc), doc.exercise in solved)
        for doc in sorted(attempts, key=lambda doc: -doc.touched_at)
        if doc.exercise and doc.exercise.startswith(mistakes.PREFIX)
    }
    daily = puzzle_of_the_day(today)
    return Learning(
        [Task(lesson.name, lesson.title, lesson.name in solved) for lesson in LESSONS],
        puzzles,
        sorted([*own.mistakes, *tried.values()], key=lambda task: task.solved),
        own.older,
        rating(attempts).points,
        Task(daily.name, daily.title, daily.name in solved),
    )


def own_mistakes(attempts: list[GameDocument], games: list[GameDocument]) -> Mistakes:
    """Those not yet tried, in a page of counted games, newest first. Given one game more than a
    page holds, it knows that there is another page."""
    tried, page = {doc.exercise for doc in attempts}, games[: mistakes.PAGE]
    named = {mistakes.PREFIX + doc.id: doc for doc in page if mistakes.is_one(doc)}
    tasks = [Task(name, _title(doc), False) for name, doc in named.items() if name not in tried]
    return Mistakes(tasks, bookmark_of(page[-1]) if games[len(page) :] else None)


def _title(doc: GameDocument) -> str:
    """It leaves the game out, as the puzzle of a game of Osmosis is played as Peek."""
    variant = find_rules(doc.rules).variant
    if doc.deal:
        # Translators: {variant} is the name of a rule set, such as "Draw three".
        return tr("{variant}, deal {number}", variant=variant, number=str(doc.deal))
    return tr("{variant}, your own deck", variant=variant)
