"""The figures of the task on paper, “Test two house rules”."""

from __future__ import annotations

from fractions import Fraction

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures


def figures(lesson: Lesson, lang: str) -> Figures:
    return {"usual": 1 / Fraction(1, 6), "quick": 1 / Fraction(2, 6)}
