"""The notebooks' checks, hints, pictures and tables."""

from lessons.exercises.tutor import Tutor
from lessons.exercises.widget import load_game, table

__all__ = ["Tutor", "load_game", "table"]
