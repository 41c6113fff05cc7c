"""Who solved what, as rows for a spreadsheet."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from chalkboard.sheets.writing import Cell
from lessons.exercises.marking.folder import pupils_of
from lessons.exercises.marking.handed_in import TEXT
from lessons.exercises.marking.marks import Marks
from lessons.exercises.tutor import WORKBOOKS

Rows = list[list[Cell]]


def marks_rows(marked: Mapping[Path, Marks], lang: str) -> Rows:
    """A row for each file, and a column for each exercise."""
    t, who = TEXT[lang], _who(marked)
    numbers = range(1, max(map(exercise_count, marked.values()), default=0) + 1)
    columns = ("pupil", "file", "notebook", "solved", "of", "core", "core_of")
    rows: Rows = [[*(t(f"column.{name}") for name in columns), *map(str, numbers), t("column.remarks")]]
    for path, marks in marked.items():
        totals: list[Cell] = [""] * 5
        if marks.notebook is not None:
            core = [n for n, exercise in enumerate(WORKBOOKS[marks.notebook].exercises, 1) if exercise.core]
            solved_core = len(set(core) & set(marks.solved))
            totals = [marks.notebook, len(marks.solved), exercise_count(marks), solved_core, len(core)]
        statuses = [t(f"status.{_status(marks, n)}") if n <= exercise_count(marks) else "" for n in numbers]
        rows.append([*who[path], *totals, *statuses, remarks_text(marks, lang)])
    return rows


def mistakes_rows(marked: Mapping[Path, Marks], lang: str) -> Rows:
    """What the check said of each attempt that failed."""
    who = _who(marked)
    rows: Rows = [[TEXT[lang](f"column.{name}") for name in ("pupil", "file", "notebook", "exercise", "why")]]
    for path, marks in marked.items():
        for number, (status, why) in sorted(marks.exercises.items()):
            if status in ("wrong", "error"):
                rows.append([*who[path], marks.notebook or "", number, why])
    return rows


def exercise_count(marks: Marks) -> int:
    return 0 if marks.notebook is None else len(WORKBOOKS[marks.notebook].exercises)


def remarks_text(marks: Marks, lang: str) -> str:
    return " ".join(remark.text(lang) for remark in marks.remarks)


def printable(name: str) -> str:
    """A file's name may hold line breaks, or bytes that are no text at all."""
    return "".join(char if char.isprintable() else "?" for char in name)


def _who(marked: Mapping[Path, Marks]) -> dict[Path, tuple[str, str]]:
    pupils = pupils_of({path: marks.notebook for path, marks in marked.items()})
    return {path: (printable(pupil), printable(path.as_posix())) for path, pupil in pupils.items()}


def _status(marks: Marks, number: int) -> str:
    return marks.exercises[number].status if number in marks.exercises else "not_reached"
