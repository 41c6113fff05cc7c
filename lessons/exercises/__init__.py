"""The notebooks' checks, hints, pictures and tables."""

from chalkboard.typed import readings
from lessons.exercises.tutor import Tutor
from lessons.exercises.widget import load_game, table
from lessons.exercises.yard import throw_chances
from lessons.hopscotch.yard.loading import load_throws

__all__ = ["Tutor", "load_game", "load_throws", "readings", "table", "throw_chances"]
