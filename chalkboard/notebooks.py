"""The notebooks' files in each language. A lesson's about.toml names its own by number."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from chalkboard.paths import SITE
from games.text import LANGUAGES, Catalog

TEXT = Catalog(__file__, "notebooks")
NOTEBOOKS = SITE / "notebooks"


@dataclass(frozen=True)
class Notebook:
    number: int
    path: Path  # the learner's copy
    title: str
    opening: str  # its first paragraph, in Markdown

    @property
    def name(self) -> str:
        """For a download. The Russian and English files would otherwise have the same name."""
        lang = self.path.parent.name
        return self.path.name if lang == LANGUAGES[0] else f"{self.path.stem}-{lang}.ipynb"


@cache
def notebooks(lang: str) -> tuple[Notebook, ...]:
    """Those that have been built."""
    return tuple(map(_read, sorted((NOTEBOOKS / lang).glob("[0-9][0-9]-*.ipynb"))))


def numbered(number: int | str | None, lang: str) -> Notebook | None:
    return next((book for book in notebooks(lang) if str(book.number) == str(number)), None)


def _read(path: Path) -> Notebook:
    number = int(path.name[:2])
    first_cell = json.loads(path.read_text(encoding="utf-8"))["cells"][0]
    heading, opening, *_ = "".join(first_cell["source"]).split("\n\n")
    return Notebook(number, path, heading.removeprefix(f"# {number}. "), opening)
