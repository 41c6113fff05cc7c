"""The figures of the task on paper, “Make your own boxes”."""

from __future__ import annotations

from math import prod

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures, rows


def figures(lesson: Lesson, lang: str) -> Figures:
    each = lesson.figures["cards"] // 3
    boxes = ((2, 2, 1), (2, 2, 2), (3, 2, 2), (3, 3, 2), (4, 4, 4))
    return {"rows": rows(boxes), "counts": [prod(box) for box in boxes], "each": each, "most": each**3}
