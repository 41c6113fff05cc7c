"""Which notebook goes with which lesson, and the notebooks' files in each language."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from chalkboard.paths import SITE
from games.text import LANGUAGES

NOTEBOOKS = SITE / "notebooks"

# Each notebook names these lessons in its opening. Any other lesson gets its game's first notebook.
LESSONS = {
    1: ("H3", "H4"),
    2: ("H5",),
    3: ("H6",),
    4: ("U1", "U3"),
    5: ("U4",),
    6: ("U5", "U6"),
    7: ("C1", "C4"),
    8: ("C5",),
    9: ("C6",),
}
WITHOUT = ("C3",)  # no notebook is about dice


@dataclass(frozen=True)
class Notebook:
    number: int
    path: Path  # the learner's copy
    title: str
    opening: str  # its first paragraph, in Markdown

    @property
    def lessons(self) -> tuple[str, ...]:
        return LESSONS[self.number]

    @property
    def name(self) -> str:
        """For a download. The Russian and English files would otherwise have the same name."""
        lang = self.path.parent.name
        return self.path.name if lang == LANGUAGES[0] else f"{self.path.stem}-{lang}.ipynb"


def number_for(lesson_id: str) -> int | None:
    if lesson_id in WITHOUT:
        return None
    named = [number for number, ids in LESSONS.items() if lesson_id in ids]
    same_game = [number for number, ids in LESSONS.items() if ids[0][0] == lesson_id[0]]
    return next(iter(named + same_game), None)


def notebook_for(lesson_id: str, lang: str) -> Notebook | None:
    return next((book for book in notebooks(lang) if book.number == number_for(lesson_id)), None)


@cache
def notebooks(lang: str) -> tuple[Notebook, ...]:
    """Those that have been built."""
    return tuple(_read(n, path) for n in LESSONS for path in (NOTEBOOKS / lang).glob(f"{n:02}-*.ipynb"))


def _read(number: int, path: Path) -> Notebook:
    first_cell = json.loads(path.read_text(encoding="utf-8"))["cells"][0]
    heading, opening, *_ = "".join(first_cell["source"]).split("\n\n")
    return Notebook(number, path, heading.removeprefix(f"# {number}. "), opening)
