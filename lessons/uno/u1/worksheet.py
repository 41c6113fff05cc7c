"""The figures of the task on paper, “Open the box”."""

from __future__ import annotations

from fractions import Fraction

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures


def figures(lesson: Lesson, lang: str) -> Figures:
    known = lesson.figures
    counts = [known["zeros"], known["sevens"], known["numbered"] - known["zeros"] - known["sevens"]]
    counts += [known["actions"], known["wilds"]]
    missing = known["sevens"] - known["zeros"]
    return {
        "counts": counts,
        "chances": [Fraction(n, known["deck"]) for n in counts],
        "missing": missing,
        "evened": Fraction(known["sevens"], known["deck"] + missing),
    }
