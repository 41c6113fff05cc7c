"""The figures of the task on paper, “Seven misses in a row”."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from itertools import count

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures
from games.text import percent
from games.uno.odds import none_of


def figures(lesson: Lesson, lang: str) -> Figures:
    stuck = partial(none_of, lesson.figures["fit"], lesson.figures["others"])
    return {
        "chances": [percent(stuck(n), lang) for n in range(1, 8)],
        "rare": next(n for n in count(1) if stuck(n) < Fraction(1, 100)),
    }
