"""Excel workbooks. openpyxl reads them, and refuses XML entities because defusedxml is installed."""

from __future__ import annotations

import io
import warnings
import zipfile
from contextlib import closing
from typing import Any

from games.sheets.grid import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, BadSheet, Grid, bad, tidy

MAX_LINES = 1_100_000  # counting empty ones: a little over Excel's own limit for a sheet

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read


def sheets_of(content: bytes) -> dict[str, Grid]:
    """The visible sheets by name, starting with the one that was open when the file was saved."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if not any(
                name.startswith("xl/") and name.endswith("workbook.xml") for name in archive.namelist()
            ):
                raise bad("not_a_table")
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise bad("too_large_unpacked", limit=MAX_UNPACKED // 10**6)
        return _read(content)
    except BadSheet:
        raise
    except Exception as error:  # a damaged workbook can fail in openpyxl in almost any way
        raise bad("damaged") from error


def _read(content: bytes) -> dict[str, Grid]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    grids: dict[str, Grid] = {}
    rows = lines = 0
    with closing(
        load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    ) as book:
        sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sorted(sheets, key=lambda sheet: sheet is not book.active):
            sheet.reset_dimensions()  # some programs state them wrongly
            grid, blank = grids.setdefault(sheet.title, []), None
            for line, values in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
                lines += 1
                if rows > MAX_ROWS or lines > MAX_LINES:
                    break
                if values is blank:  # openpyxl fills a gap with one row, over and over
                    continue
                if row := tidy(map(_text, values)):
                    grid.append((line, row))
                    rows += 1
                else:
                    blank = values
            if rows > MAX_ROWS or lines > MAX_LINES:
                raise bad("too_many_rows", limit=MAX_ROWS)
    return grids


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
