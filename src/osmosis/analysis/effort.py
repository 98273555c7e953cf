"""How hard the analysis works. It counts positions and never time, so answers are repeatable."""

from typing import NamedTuple

NO_LIMIT = 2**60


class Effort(NamedTuple):
    positions: int  # for "Can I still win?"; each search of a review gets half
    worlds_in_draw_one: int  # guesses at the unseen cards that a hint plays out
    worlds_in_draw_three: int
    hint_positions: int  # shared by those worlds, so that a sure thing is searched deeply
    plan_tables: int  # that a hint of Canfield or Klondike meets before it looks no deeper


# What a waiting player can be asked to sit through, compiled and interpreted: a second or two.
FULL = Effort(2_000_000, 600, 150, 45_000, 2_000)
LIGHT = Effort(50_000, 100, 12, 1_500, 500)

# A review that ends "unknown" is made again with the next of these. Only the searches grow, so the
# hints in it stay the same. The last lets a search of Canfield hold a million positions.
_REVIEW_POSITIONS = (400_000, 2_500_000, 10_000_000)
LAST_STEP = len(_REVIEW_POSITIONS)


def review_efforts(first: Effort) -> dict[int, Effort]:
    """`first` as step 0, and each greater effort that is worth trying while a review is undecided.
    A step has the same number on every machine, though a fast one leaves the early ones out."""
    return {0: first} | {
        step: first._replace(positions=positions)
        for step, positions in enumerate(_REVIEW_POSITIONS, 1)
        if positions >= 2 * first.positions
    }
