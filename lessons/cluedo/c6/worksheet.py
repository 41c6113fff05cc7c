"""The figures of the task on paper, “Two ways to ask”."""

from __future__ import annotations

from fractions import Fraction
from math import log2

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures
from lessons.cluedo.c6.asking import NOTES
from lessons.cluedo.mystery.words import cast, clues


def figures(lesson: Lesson, lang: str) -> Figures:
    singly = Fraction(sum(min(place, 15) for place in range(1, 17)), 16)  # the last needs no question
    return {
        "cast": cast(lang),
        "clues": clues(NOTES, lang),
        "singly": singly,
        "by_halves": log2(16),
        "doubled": log2(32),
    }
