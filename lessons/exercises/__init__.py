"""The notebooks' checks, hints, pictures and tables."""

from lessons.exercises.tutor import Tutor
from lessons.exercises.widget import load_game, table
from lessons.exercises.yard import load_throws, throw_chances

__all__ = ["Tutor", "load_game", "load_throws", "table", "throw_chances"]
