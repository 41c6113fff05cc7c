"""Tables saved as text: their lines, and the ways to split those into cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator

from chalkboard.sheets.grid import MAX_ROWS, Grid, bad, tidy

SEPARATORS = (",", ";", "\t", "|", " ")
MAX_LINES = 10 * MAX_ROWS  # counting empty ones

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # in text copied from a terminal
_FILLED = re.compile(r'[^\s,;|"]')
_SEP_LINE = re.compile(r'\W*sep=(.)["\s,;]*', re.IGNORECASE)
_END = "\0"  # no text holds this, so it is still a row of its own unless a quotation is left open


def lines_of(text: str) -> list[str]:
    lines = re.split(r"\r*\n|\r", _COLOUR.sub("", text).replace(_END, "").rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES or sum(1 for line in lines if _FILLED.search(line)) > MAX_ROWS:
        raise bad("too_many_rows", limit=MAX_ROWS)
    return lines


def opening(lines: list[str], rows: int) -> list[str]:
    """The first lines: at least so many that are not empty, and not ending inside a quotation."""
    quotes = 0
    for number, line in enumerate(lines, 1):
        rows -= bool(_FILLED.search(line))
        quotes += line.count('"')
        if rows <= 0 and quotes % 2 == 0:
            return lines[:number]
    return lines


def separators(lines: list[str]) -> tuple[str, ...]:
    """Those worth trying, starting with the one that a `sep=` line names."""
    named = _SEP_LINE.fullmatch(lines[0][:200])
    return (named[1], *SEPARATORS) if named and named[1] != '"' else SEPARATORS


def split(lines: list[str], separator: str) -> Grid:
    """The rows, each numbered by the line on which it starts."""
    return [(line, row) for line, cells in _records(lines, separator) if (row := tidy(cells))]


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == " " and any("  " in line.strip() for line in lines):  # columns lined up with spaces
        yield from ((number, re.split(" {2,}", line.strip())) for number, line in enumerate(lines, 1))
        return
    reader = csv.reader([*(line + "\n" for line in lines), _END], delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if reader.line_num > len(lines):
                raise bad("open_quote", line=str(start))
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise bad("long_cell", line=str(start)) from None
