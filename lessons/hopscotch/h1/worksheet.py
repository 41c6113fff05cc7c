"""The figures of the task on paper, “Sort the claims”."""

from __future__ import annotations

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures, in_order, rows
from lessons.hopscotch.h1.evidence import CLAIMS


def figures(lesson: Lesson, lang: str) -> Figures:
    def words(key: str) -> str:
        return lesson.text[lang](f"sort.claims.{key}")

    return {
        "piles": "; ".join(
            f"**{words(f'pile.{p}')}** ({words(f'means.{p}')})" for p in ("record", "memory", "story")
        ),
        "rows": rows((f"{n}. {words(f'{c}.claim')}", words(f"{c}.basis")) for n, c in enumerate(CLAIMS, 1)),
        "keys": in_order(words(f"pile.{pile}").lower() for pile in CLAIMS.values()),
    }
