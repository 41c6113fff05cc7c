"""CSV files that a spreadsheet opens safely, and that the reader reads back unchanged."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

# Where a formula could start: at the start of a cell, or after what some spreadsheets take for a separator.
_FORMULA = r"""(?=['"\s]*[=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(r"(^|[;,\t\r\n])" + _FORMULA)
_GUARDED = re.compile(r"(^|[;,\t\r\n])'" + _FORMULA)


def write_csv(rows: Iterable[Iterable[str | int | float]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Text that could be a formula gets an apostrophe first."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [_UNGUARDED.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell) if "'" in cell else cell
