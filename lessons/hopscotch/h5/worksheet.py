"""The figures of the task on paper, “Drop a disc”."""

from __future__ import annotations

from fractions import Fraction
from math import sqrt

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures, rows


def figures(lesson: Lesson, lang: str) -> Figures:
    disc, widths = 2, (4, 5, 10)
    return {
        "disc": disc,
        "even": disc / (1 - sqrt(1 / 2)),
        "rows": rows([width] for width in widths),
        "safe": [width - disc for width in widths],
        "chances": [Fraction(width - disc, width) ** 2 for width in widths],
    }
