"""The figures of the task on paper, “Spot the skilful player”."""

from __future__ import annotations

from fractions import Fraction
from math import comb

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures


def figures(lesson: Lesson, lang: str) -> Figures:
    def eight_of_ten(p: Fraction) -> Fraction:
        return sum((comb(10, k) * p**k * (1 - p) ** (10 - k) for k in (8, 9, 10)), Fraction())

    bots = "\n".join(f"- {lesson.text[lang](f'guess.bots.{bot}')}." for bot in ("sensible", "random"))
    return {"bots": bots, "by_luck": eight_of_ten(Fraction(1, 2)), "by_skill": eight_of_ten(Fraction(2, 3))}
