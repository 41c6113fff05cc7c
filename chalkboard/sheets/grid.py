"""A table before its headings are known, and the limits on its size."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from chalkboard.sheets.writing import unguarded
from games.errors import Problem
from games.text import Catalog

TEXT = Catalog(__file__, "sheets")

MAX_BYTES = 1_000_000
MAX_UNPACKED = 5_000_000  # bytes inside a workbook
MAX_ROWS = 10_000  # that are not empty, in all sheets together
MAX_COLUMNS = 100  # any further to the right are not read
MAX_CELL = 200  # characters kept of each cell

Grid = list[tuple[int, list[str]]]  # the rows that are not empty, each with its number

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_KEPT_AS_TEXT = re.compile(r'="(.*)"')  # how some programs stop Excel from changing a value


class BadSheet(Problem):
    """A file that cannot be read as a table, or that is over a limit."""


def bad(key: str, /, **values: object) -> BadSheet:
    return BadSheet(TEXT.message(key, **values))


def tidy(cells: Iterable[str]) -> list[str]:
    """The cells without stray spaces or invisible characters; none at all if the row is empty."""
    row = [_tidy(cell) if cell else "" for cell, _ in zip(cells, range(MAX_COLUMNS), strict=False)]
    return row if any(row) else []


def _tidy(cell: str) -> str:
    if cell.isascii() and cell.isalnum():
        return cell[:MAX_CELL]
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())
    wrapped = _KEPT_AS_TEXT.fullmatch(text)
    return unguarded(wrapped[1] if wrapped else text)[:MAX_CELL]
