"""A player's puzzle rating, and the puzzle that it picks.

Both are worked out from the stored attempts alone, so devices that hold the same attempts agree.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from osmosis.engine.moves import STOCK_MOVES
from osmosis.play.document import GameDocument
from osmosis.play.learn.puzzles import PUZZLES, Puzzle, Theme

FIRST_RATING = 1200
TENFOLD = 400  # the lead that makes a solve ten times as likely as a miss, as in Elo's system

# The most that one puzzle can move the rating shrinks with experience.
_FIRST_STEP, _LAST_STEP, _SHRINKING = 120, 32, 0.9
_VARIETY = 50  # the points by which a puzzle of another theme may fit worse, and still come next


@dataclass(frozen=True)
class Rating:
    points: int
    changes: dict[str, int]  # what each puzzle did to it, by name


def rating(attempts: Iterable[GameDocument]) -> Rating:
    """A puzzle counts once, from its first card played. Until it is solved, it is a miss."""
    points, changes = FIRST_RATING, dict[str, int]()
    for doc in sorted(filter(is_rated, attempts), key=_order):
        puzzle = PUZZLES[str(doc.exercise)]
        if puzzle.name not in changes:
            expected = 1 / (1 + 10 ** ((puzzle.rating - points) / TENFOLD))
            step = max(_FIRST_STEP * _SHRINKING ** len(changes), _LAST_STEP)
            changes[puzzle.name] = round(step * (_is_success(doc) - expected))
            points += changes[puzzle.name]
    return Rating(points, changes)


def next_puzzle(
    attempts: Iterable[GameDocument], theme: Theme | None = None, leaving: str | None = None
) -> Puzzle:
    """The puzzle last opened if it is unsolved, or else the new one nearest to the player's rating.

    To skip a puzzle, name it as `leaving`. Skipped ones come back when no new one is left, and
    solved ones after those, the longest ago first.
    """
    tried = {doc.exercise: doc for doc in sorted(attempts, key=lambda d: (d.touched_at, d.id))}
    themed = {name: puzzle for name, puzzle in PUZZLES.items() if theme in (None, puzzle.theme)}
    opened = [name for name in tried if name in themed]
    if opened and not leaving and not tried[opened[-1]].result:
        return themed[str(opened[-1])]
    points = rating(tried.values()).points
    last = themed[str(opened[-1])].theme if opened else None

    def preference(puzzle: Puzzle) -> tuple[int, ...]:
        if doc := tried.get(puzzle.name):
            return 1 + bool(doc.result), doc.touched_at
        return 0, abs(puzzle.rating - points) + _VARIETY * (puzzle.theme == last)

    return min((puzzle for puzzle in themed.values() if puzzle.name != leaving), key=preference)


def is_rated(doc: GameDocument) -> bool:
    """Whether it is a puzzle in which a card has ever been played."""
    return doc.exercise in PUZZLES and bool(
        doc.result or doc.furthest.home or set(doc.progress.line) - set(STOCK_MOVES)
    )


def _is_success(doc: GameDocument) -> bool:
    return bool(doc.result and not doc.result.helped and not doc.result.undos)


def _order(doc: GameDocument) -> tuple[int, str]:
    return doc.result.at if doc.result else doc.touched_at, doc.id
