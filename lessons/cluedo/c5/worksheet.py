"""The figures of the task on paper, “Cross out deals”."""

from __future__ import annotations

from fractions import Fraction
from itertools import permutations
from math import factorial

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures


def figures(lesson: Lesson, lang: str) -> Figures:
    def left(*suspects: str) -> list[tuple[str, ...]]:
        """A deal lists the envelope's card, then the Fox's, then the others'."""
        return [deal for deal in permutations(suspects) if deal[1] != "plum"]

    def share(card: str, deals: list[tuple[str, ...]]) -> Fraction:
        return Fraction(sum(deal[0] == card for deal in deals), len(deals))

    three = ("plum", "mustard", "green")
    return {
        "all": factorial(len(three)),
        "kept": len(left(*three)),
        "of_four": share("plum", left(*three, "peacock")),
        **{f"{card}_share": share(card, left(*three)) for card in three},
    }
