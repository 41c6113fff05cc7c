"""Find the headings in a user's table, and give its rows by column."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from games.errors import quoted
from games.sheets import delimited, workbook
from games.sheets.grid import MAX_BYTES, TEXT, BadSheet, Grid, bad
from games.text import LANGUAGES, Catalog, Message

MAX_TITLE = 50  # rows above the headings
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also a workbook with a password
OTHER_FILES = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE", b"<!doctype")

Cells = Mapping[str, str]
_RULE = re.compile(r"[-=:+| ]{3,}|```\w*")  # a line under the headings, or a Markdown fence


@dataclass(frozen=True)
class Row:
    line: int  # as an editor or a spreadsheet numbers it
    cells: Cells  # every column that was asked for; "" where it is empty or missing


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]
    remarks: tuple[Message, ...] = ()  # what was not read, which the user should be told


def folded(text: str) -> str:
    """For comparing words: without case, spaces or punctuation, and with е for ё."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")))


def aliases(catalog: Catalog, key: str) -> tuple[str, ...]:
    """The words of a catalog's entry, which lists them with commas, in every language."""
    return tuple(word.strip() for lang in LANGUAGES for word in catalog[lang](key).split(","))


def read_sheet(
    content: bytes | str,
    columns: Mapping[str, Iterable[str]],
    required: Collection[str],
    *,
    looks_right: Callable[[Cells], bool] | None = None,
    sheet: str | None = None,
) -> Sheet:
    """Read a file's bytes, or pasted text; or raise BadSheet.

    `columns` gives each column's key and its other headings. A table with no headings is read in that
    order, if one of its first rows then `looks_right`. Of a workbook's sheets, the first that has the
    headings is read, unless `sheet` names another.
    """
    if len(content) > MAX_BYTES:
        raise bad("too_large", limit=MAX_BYTES // 10**6)
    layout = _Layout({key: (key, *names) for key, names in columns.items()}, required, looks_right)
    if isinstance(content, str):
        return _from_text(content, layout)
    if content.startswith(b"PK\x03\x04"):
        return _from_workbook(workbook.sheets_of(content), layout, sheet)
    if content.startswith((OLD_OFFICE, *OTHER_FILES)):
        raise bad("old_excel" if content.startswith(OLD_OFFICE) else "not_a_table")
    return _from_text(delimited.decoded(content), layout)


def _from_workbook(grids: dict[str, Grid], layout: _Layout, wanted: str | None) -> Sheet:
    names = [name for name in grids if wanted is None or name.casefold() == wanted.strip().casefold()]
    if wanted is not None and not names:
        raise bad("no_sheet", name=quoted(wanted), names=[quoted(name) for name in grids])
    tables = {name: list(_with_unpacked(grids[name])) for name in names}
    fitting = [name for name in names if layout.has_rows(tables[name])]
    if not fitting:
        return layout.read(grid for name in names for grid in tables[name])
    first = layout.read(tables[fitting[0]])
    if len(fitting) == 1:
        return first
    remark = TEXT.message("other_sheets", name=quoted(fitting[0]), others=tuple(map(quoted, fitting[1:6])))
    return replace(first, remarks=(remark, *first.remarks))


def _from_text(text: str, layout: _Layout) -> Sheet:
    lines = delimited.lines_of(text)
    if len(start := delimited.opening(lines, 4 * MAX_TITLE)) < len(lines):
        layout.read(_ways_to_split(start))  # a long file with no headings is refused unread
    return layout.read(_ways_to_split(lines))


def _ways_to_split(lines: list[str]) -> Iterator[Grid | BadSheet]:
    for separator in delimited.separators(lines):
        try:
            yield from _with_unpacked(delimited.split(lines, separator))
        except BadSheet as problem:
            yield problem


def _with_unpacked(grid: Grid) -> Iterator[Grid]:
    """The grid; and, if whole lines were pasted into its first column, the ways to split those."""
    yield grid
    if grid and not any(any(cells[1:]) for _, cells in grid):
        lines = [cells[0] for _, cells in grid]
        for separator in ",;":
            if any(separator in line for line in lines) and not any(line.count('"') % 2 for line in lines):
                yield [(grid[number - 1][0], cells) for number, cells in delimited.split(lines, separator)]


class _Heading(Message):
    """A column's heading, whose values are its name in each language."""

    def text(self, lang: str) -> str:
        names = dict(self.values)
        return self.catalog[lang](self.key, name=names.get(lang, names["en"]))


class _Layout:
    """The columns that a caller wants."""

    def __init__(
        self,
        columns: Mapping[str, tuple[str, ...]],
        required: Collection[str],
        looks_right: Callable[[Cells], bool] | None,
    ) -> None:
        self.columns, self.required, self.looks_right = columns, required, looks_right
        self.keys = {folded(name): key for key, names in columns.items() for name in names}

    def has_rows(self, grids: Iterable[Grid]) -> bool:
        try:
            return bool(self.read(grids).rows)
        except BadSheet:
            return False

    def read(self, ways: Iterable[Grid | BadSheet]) -> Sheet:
        """The first way to see the table that shows its headings."""
        grids, problems = [], []
        nearest: tuple[int, set[str]] = (0, set())
        for grid in ways:
            if isinstance(grid, BadSheet):
                problems.append(grid)
                continue
            grids.append(grid)
            for index, (line, cells) in enumerate(grid[: MAX_TITLE + 1]):
                found = set(filter(None, map(self._key, cells)))
                if found and found.issuperset(self.required):
                    return self._under(line, cells, grid[index + 1 :])
                if len(found) > len(nearest[1]):
                    nearest = (line, found)
        if len(nearest[1]) < 2 and (sheet := self._without_headings(grids)):
            return sheet
        if problems:
            raise problems[0]
        if not any(grids):
            raise bad("empty")
        missing = [self._called(key) for key in self.required if key not in nearest[1]]
        if len(nearest[1]) >= 2:
            raise bad("missing", line=str(nearest[0]), columns=missing)
        raise bad("no_headings", columns=[self._called(key) for key in self.required])

    def _key(self, heading: str) -> str | None:
        return self.keys.get(folded(heading)) or self.keys.get(folded(heading.partition("(")[0]))

    def _called(self, key: str) -> Message:
        """A column's first heading in Latin letters, and its first in Cyrillic."""
        names = self.columns[key][1:] or (key,)
        russian = next((name for name in names if not name.isascii()), names[0])
        return _Heading(TEXT, "heading", (("en", names[0]), ("ru", russian)))

    def _under(self, line: int, headings: list[str], body: Grid) -> Sheet:
        keys = [self._key(heading) for heading in headings]
        body = [row for row in body if row[1] != headings and not _is_decoration(row[1])]
        used = [n for n in range(len(keys)) if any(_cell(cells, n) for _, cells in body)]
        places: dict[str, int] = {}
        for n in used:
            if (key := keys[n]) is None:
                continue
            first = places.setdefault(key, n)
            if any(_cell(cells, first) != _cell(cells, n) for _, cells in body):
                raise bad("twice", line=str(line), first=quoted(headings[first]), second=quoted(headings[n]))
        unread = tuple(quoted(headings[n]) for n in used if headings[n] and not keys[n])
        remarks = (TEXT.message("unread", columns=unread[:10]),) if unread else ()
        return Sheet(self._rows(body, places), remarks)

    def _without_headings(self, grids: list[Grid]) -> Sheet | None:
        for grid in grids:
            margin = min((next(n for n, cell in enumerate(cells) if cell) for _, cells in grid), default=0)
            body = [row for row in grid if not _is_decoration(row[1])]
            rows = self._rows(body, {key: margin + n for n, key in enumerate(self.columns)})
            if self.looks_right and any(self.looks_right(row.cells) for row in rows[:3]):
                return Sheet(rows)
        return None

    def _rows(self, body: Grid, places: Mapping[str, int]) -> tuple[Row, ...]:
        rows = (
            Row(line, {key: _cell(cells, places[key]) if key in places else "" for key in self.columns})
            for line, cells in body
        )
        return tuple(row for row in rows if any(row.cells.values()))


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _is_decoration(cells: list[str]) -> bool:
    """A ruled line, or a comment. A full row whose first cell happens to start with # is neither."""
    return (cells[0].startswith("# ") and not (len(cells) > 2 and all(cells))) or bool(
        _RULE.fullmatch("".join(cells))
    )
