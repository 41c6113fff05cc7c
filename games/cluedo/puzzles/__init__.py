"""Deduction puzzles with one solution, graded by the reasoning that they need.

The steps of the lower grades cannot solve a puzzle, and `worked` uses none from a higher one.

    1  crossing off   own_hand, passed, shown, no_other_holder, one_of_kind, last_of_kind
    2  hidden cards   one_left
    3  full hands     hand_full, hand_forced
    4  cases          one suppose, where counting and showings_fill would not do instead
"""

from games.cluedo.puzzles.judging import GRADES
from games.cluedo.puzzles.making import MAX_SEED, puzzle
from games.cluedo.puzzles.table import Puzzle
from games.cluedo.puzzles.working import worked

__all__ = ["GRADES", "MAX_SEED", "Puzzle", "puzzle", "worked"]  # not public
