"""How hard the analysis works. It counts positions and never time, so that every machine gives
the same answers."""

from typing import NamedTuple

NO_LIMIT = 2**60


class Effort(NamedTuple):
    positions: int  # for "Can I still win?"; each search of a review gets half
    worlds_in_draw_one: int  # guesses at the unseen cards that a hint plays out
    worlds_in_draw_three: int
    hint_positions: int  # shared by those worlds, so that a sure thing is searched deeply
    plan_tables: int  # that a hint of Canfield or Klondike meets before it looks no deeper


EFFORT = Effort(2_000_000, 600, 150, 45_000, 2_000)

# A review that ends "unknown" is made again with the next of these. Only the searches grow, so the
# hints in it stay the same. The last lets a search of Canfield hold a million positions.
REVIEW_STEPS = (EFFORT, EFFORT._replace(positions=10_000_000))
LAST_STEP = len(REVIEW_STEPS) - 1
