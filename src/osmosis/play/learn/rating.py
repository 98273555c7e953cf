"""A player's puzzle rating, and the puzzle that it picks.

Both are worked out from the stored attempts alone, so devices that hold the same attempts agree.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from osmosis.analysis.analyst import Verdict
from osmosis.analysis.solver import verdict_of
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
    """A puzzle counts once: when it is solved, or first missed by a losing card or a hint."""
    points, changes = FIRST_RATING, dict[str, int]()
    for doc in sorted(filter(is_rated, attempts), key=lambda d: (_decided_at(d), d.id)):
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
    attempts = sorted(attempts, key=lambda doc: (doc.touched_at, doc.id))
    tried = {doc.exercise: doc for doc in attempts}
    themed = {name: puzzle for name, puzzle in PUZZLES.items() if theme in (None, puzzle.theme)}
    opened = [name for name in tried if name in themed]
    if opened and not leaving and not tried[opened[-1]].result:
        return themed[str(opened[-1])]
    points = rating(attempts).points
    last = themed[str(opened[-1])].theme if opened else None

    def preference(puzzle: Puzzle) -> tuple[int, ...]:
        if doc := tried.get(puzzle.name):
            return 1 + bool(doc.result), doc.touched_at
        return 0, abs(puzzle.rating - points) + _VARIETY * (puzzle.theme == last)

    return min((puzzle for puzzle in themed.values() if puzzle.name != leaving), key=preference)


def is_rated(doc: GameDocument) -> bool:
    """Whether it is a puzzle that has been solved or missed."""
    return doc.exercise in PUZZLES and bool(doc.result or is_missed(doc))


def with_miss_dated(doc: GameDocument) -> GameDocument:
    """Call it before an attempt changes, so that a miss keeps its place among the player's puzzles
    and is not taken back with its card."""
    is_due = not (doc.result or doc.missed_at) and is_rated(doc)
    return replace(doc, missed_at=doc.touched_at) if is_due else doc


def is_missed(doc: GameDocument) -> bool:
    # Before release 2.1 a miss had no date, and left only its help or its undo.
    return bool(doc.missed_at or doc.helped or doc.undos) or _has_losing_card(doc)


def _has_losing_card(doc: GameDocument) -> bool:
    """Drawing too far can lose too, but costs no rating."""
    cards = [n for n, move in enumerate(doc.reach.moves, 1) if move not in STOCK_MOVES]
    if not cards:
        return False
    (game := doc.game()).go_to(cards[-1])
    return verdict_of(game.rule_set, game.position) is Verdict.UNWINNABLE


def _is_success(doc: GameDocument) -> bool:
    result, missed_at = doc.result, doc.missed_at or inf
    return bool(result and not (result.helped or result.undos) and result.at < missed_at)


def _decided_at(doc: GameDocument) -> int:
    """Another device may have missed a puzzle after this one solved it."""
    times = filter(None, (doc.missed_at, doc.result and doc.result.at))
    return min(times, default=doc.touched_at)
