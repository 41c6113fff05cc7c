"""Deduction puzzles with one solution, graded by the reasoning that they need. See docs/detective.md."""

from games.cluedo.puzzles.judging import GRADES
from games.cluedo.puzzles.making import MAX_SEED, Puzzle, puzzle
from games.cluedo.puzzles.working import worked

__all__ = ["GRADES", "MAX_SEED", "Puzzle", "puzzle", "worked"]
