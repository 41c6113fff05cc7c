"""A lesson's task on paper. Its words are the lesson's `plan` catalog.

Figures that only the paper needs come from `figures(lesson, lang)`, in a worksheet.py in the lesson's folder.
"""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from chalkboard.paths import module_name
from chalkboard.player import Lesson
from games.text import Catalog, Text

Figures = dict[str, Any]
BLANK = r"\_" * 6  # a gap to write in, as Markdown


def plan_text(lesson: Lesson, lang: str) -> Text:
    return Catalog(lesson.text.module_file, "plan")[lang]


def figures(lesson: Lesson, lang: str) -> Figures:
    """All that an entry of the plan may use."""
    file = lesson.folder / "worksheet.py"
    own = import_module(module_name(file)).figures(lesson, lang) if file.exists() else {}
    return {**lesson.figures, "blank": BLANK, **own}


def rows(cells: Iterable[Iterable[object]]) -> str:
    """Lines for `task.table`."""
    return "\n".join(" | ".join(map(str, row)) for row in cells)


def in_order(answers: Iterable[str]) -> str:
    """The key to a table whose rows are numbered."""
    return "; ".join(f"({n}) {answer}" for n, answer in enumerate(answers, 1))
