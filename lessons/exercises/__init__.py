"""The notebooks' checks, hints and pictures."""

from lessons.exercises.tutor import Tutor

__all__ = ["Tutor"]
