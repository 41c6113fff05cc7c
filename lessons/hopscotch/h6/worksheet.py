"""The figures of the task on paper, “Race with a die”."""

from __future__ import annotations

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures
from games.hopscotch.race import win_chances


def figures(lesson: Lesson, lang: str) -> Figures:
    """The starter wins all ties and half of the rest."""
    first, second = win_chances([4 / 6] * 3, [0] * 3, 2)
    return {"dice_tie": first - second, "dice_wins": first}
