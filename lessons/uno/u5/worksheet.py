"""The figures of the task on paper, “Spot the skilful player”."""

from __future__ import annotations

from fractions import Fraction

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures
from games.stats import at_least


def figures(lesson: Lesson, lang: str) -> Figures:
    bots = "\n".join(f"- {lesson.text[lang](f'guess.bots.{bot}')}." for bot in ("sensible", "random"))
    return {
        "bots": bots,
        "by_luck": at_least(8, 10, Fraction(1, 2)),
        "by_skill": at_least(8, 10, Fraction(2, 3)),
    }
