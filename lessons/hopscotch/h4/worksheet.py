"""The figures of the task on paper, “Twenty short games”."""

from __future__ import annotations

from fractions import Fraction
from itertools import count

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures


def figures(lesson: Lesson, lang: str) -> Figures:
    chances = [Fraction(5, 6) ** n for n in range(1, 5)]
    rare = next(n for n in count(1) if Fraction(5, 6) ** n < Fraction(1, 10))
    return {"rare": rare, "chances": chances, "all_four": chances[-1], "of_twenty": 20 * chances[-1]}
