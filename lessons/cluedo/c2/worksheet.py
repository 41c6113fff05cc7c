"""The figures of the task on paper, “Who answers?”"""

from __future__ import annotations

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures, in_order, plan_text, rows
from lessons.cluedo import mystery
from lessons.cluedo.mystery.words import named


def figures(lesson: Lesson, lang: str) -> Figures:
    """You ask, then the Fox answers, then the Owl."""
    t = plan_text(lesson, lang)
    hands = {"you": ("green", "rope", "hall"), "fox": ("plum", "dagger", "study")}
    hands["owl"] = ("peacock", "wrench", "lounge")
    questions = (
        ("plum", "wrench", "kitchen"),
        ("mustard", "wrench", "hall"),
        ("peacock", "dagger", "study"),
        ("mustard", "rope", "kitchen"),
    )

    def answer(question: tuple[str, ...]) -> str:
        for rival in ("fox", "owl"):
            if held := [mystery.NAMES[card].text(lang) for card in question if card in hands[rival]]:
                return t(f"task.{rival}_shows", cards=f" {t('task.or')} ".join(held))
        return t("task.nobody")

    return {
        **{f"{player}_hand": named(hand, lang) for player, hand in hands.items()},
        "rows": rows([f"{n}. {named(question, lang)}"] for n, question in enumerate(questions, 1)),
        "keys": in_order(map(answer, questions)),
    }
