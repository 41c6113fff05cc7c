"""The figures of the task on paper, “Every roll in one grid”."""

from __future__ import annotations

from fractions import Fraction

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures
from games.cluedo.odds import at_least, ways_to_roll


def figures(lesson: Lesson, lang: str) -> Figures:
    ways = ways_to_roll()
    likely = [max(n for n in range(1, 13) if at_least(n, dice) > Fraction(1, 2)) for dice in (2, 1)]
    return {
        "likely": likely,
        "ways": [ways[total] for total in range(lesson.figures["steps"], 13)],
        "seven": at_least(7),
    }
