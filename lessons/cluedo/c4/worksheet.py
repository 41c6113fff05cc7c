"""The figures of the task on paper, “Sure, impossible or unknown?”"""

from __future__ import annotations

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures, in_order, plan_text, rows
from lessons.cluedo import mystery
from lessons.cluedo.c4.cases import Case
from lessons.cluedo.mystery.words import cast, clues


def figures(lesson: Lesson, lang: str) -> Figures:
    case = next(p for step in lesson.steps if step.id == "hidden" for p in step.parts if isinstance(p, Case))
    claims = [lesson.text[lang](f"claim.{cell.holder}", card=mystery.NAMES[cell.card]) for cell in case.cells]
    return {
        "cast": cast(lang),
        "clues": clues(case.notes, lang),
        "rows": rows([f"{n}. {claim.replace('**', '')}"] for n, claim in enumerate(claims, 1)),
        "keys": in_order(plan_text(lesson, lang)(f"task.{key.verdict}") for key in case.keys),
    }
