"""Excel workbooks. openpyxl reads them, and refuses XML entities because defusedxml is installed.

Its `load_workbook` either leaves out merged cells, or makes an object for every cell that they cover.
So we call the parsers that it calls, which also spares us the styles and the charts.
"""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from importlib import import_module
from typing import Any

from chalkboard.sheets.grid import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, BadSheet, Grid, bad, tidy

# XML elements are what takes time, and 12 kB can hold a million. A filled cell is two or three.
MAX_ELEMENTS = 200_000
MAX_OTHER_ELEMENTS = (
    20_000  # that are not rows, cells or their text: each of these takes several times as long
)
LAST_ROW = 2**20  # Excel's own

_PLAIN_ELEMENT = re.compile(rb"<(?:\w+:)?(?:row|c|v|f|is|si|t)[ />]")
_NOT_READ = re.compile(r"styles|theme|calcChain|drawing|chart|pivot|comments|media|printer", re.IGNORECASE)
_STRICT = {  # a "Strict Open XML" workbook differs in these names
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}

warnings.filterwarnings("ignore", module="openpyxl")  # about extensions, which are not read


def sheets_of(content: bytes) -> dict[str, Grid]:
    """The visible sheets by name, starting with the one that was open when the file was saved."""
    try:
        return _read(_within_limits(content))
    except BadSheet:
        raise
    except Exception as error:  # a damaged workbook can fail in openpyxl in almost any way
        raise bad("damaged") from error


def _within_limits(content: bytes) -> io.BytesIO:
    """The parts that are read, as an ordinary workbook."""
    ordinary, elements, plain = io.BytesIO(), 0, 0
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(ordinary, "w") as copy:
        parts = {part.filename: part for part in archive.infolist() if not _NOT_READ.search(part.filename)}
        if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in parts):
            raise bad("not_a_table")
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
            raise bad("too_large_unpacked", limit=MAX_UNPACKED // 10**6)
        for name, part in parts.items():
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            elements += xml.count(b"<") - xml.count(b"</")
            if elements > MAX_ELEMENTS:
                raise bad("too_many_cells")
            plain += len(_PLAIN_ELEMENT.findall(xml))
            for strict, usual in _STRICT.items():
                xml = xml.replace(strict, usual)
            copy.writestr(name, xml)
    if elements - plain > MAX_OTHER_ELEMENTS:
        raise bad("too_many_cells")
    return ordinary


def _read(file: io.BytesIO) -> dict[str, Grid]:
    excel, worksheet = map(import_module, ("openpyxl.reader.excel", "openpyxl.worksheet._reader"))  # slow
    book = excel.ExcelReader(file, read_only=True, data_only=True, keep_links=False)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    sheets = sorted(enumerate(book.parser.find_sheets()), key=lambda it: it[0] != book.wb._active_sheet_index)
    names = {
        link.target: sheet.name
        for _, (sheet, link) in sheets
        if sheet.state in (None, "visible") and "chartsheet" not in link.Type
    }
    grids: dict[str, Grid] = {}
    strings, room = ["".join(tidy([text])) for text in book.shared_strings], MAX_ROWS
    for part, name in names.items():
        with book.archive.open(part) as xml:
            grids[name] = _grid(worksheet.WorkSheetParser(xml, strings, data_only=True), room)
        room -= len(grids[name])
    return grids


def _grid(parser: Any, room: int) -> Grid:
    grid: Grid = []
    for line, cells in parser.parse():
        filled = {
            c["column"]: c["value"] for c in cells if c["value"] is not None and c["column"] <= MAX_COLUMNS
        }
        if filled and (row := tidy(_text(filled.get(n + 1, "")) for n in range(max(filled)))):
            grid.append((line, row))
        if len(grid) > room or line > LAST_ROW:
            raise bad("too_many_rows", limit=MAX_ROWS)
    if parser.merged_cells:
        _fill_merged(grid, parser.merged_cells.mergeCell)
    return grid


def _fill_merged(grid: Grid, ranges: list[Any]) -> None:
    """A cell merged downwards belongs to each of its rows. One merged sideways stays in its first column."""
    ends: dict[int, dict[int, int]] = {}
    for merged in ranges:
        ends.setdefault(merged.min_row, {})[merged.min_col - 1] = merged.max_row
    reaching: dict[int, tuple[int, str]] = {}  # by column: how far down, and with what
    for line, row in grid:
        for place, (end, text) in reaching.items():
            if line <= end:
                row += [""] * (place + 1 - len(row))
                row[place] = text
        reaching |= {n: (end, row[n]) for n, end in ends.get(line, {}).items() if n < len(row) and row[n]}


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
