"""From a user's file to its rows by role, with a preview of how it was read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from chalkboard.sheets import delimited, workbook
from chalkboard.sheets.encodings import UNICODE, decoded, encoding_name
from chalkboard.sheets.finding import MAX_TITLE, Table, by_role, cell, find_table
from chalkboard.sheets.grid import MAX_BYTES, TEXT, BadSheet, Grid, bad
from chalkboard.sheets.layout import Cells, Column, Layout, folded
from games.errors import quoted
from games.text import Message

OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also a workbook with a password
OTHER_FILES = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE", b"<!doctype")
PREVIEW_ROWS = 5
UNREAD = ("", "-")  # in place of a role


@dataclass(frozen=True)
class Choices:
    """What the user says about a file. All but `lang`, which narrows the encodings, can be left to us.

    `columns` gives roles to columns, each named by its heading, letter or number; the rest keep the roles
    that we find. As text it is "B=name,Aim=square", or a role for every column in turn: "-,name,square".
    """

    lang: str = "en"
    encoding: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str] | str = field(default_factory=dict)


@dataclass(frozen=True)
class Preview:
    columns: tuple[Column, ...] = ()
    roles: tuple[str, ...] = ()  # of each column
    rows: tuple[tuple[str, ...], ...] = ()  # the first few
    encoding: str | None = None  # of a text file
    sheets: tuple[str, ...] = ()  # of a workbook, starting with the one that was read

    @property
    def is_unicode(self) -> bool:
        return self.encoding in (None, *UNICODE)


@dataclass(frozen=True)
class Row:
    line: int  # as an editor or a spreadsheet numbers it
    cells: Cells  # by role, from the first column of each; "" where it is empty or missing
    values: tuple[str, ...]  # by the preview's columns


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]
    remarks: tuple[Message, ...]  # what was guessed or not read, which the user should be told
    preview: Preview


class Unclear(BadSheet):
    """A table whose columns the user must name."""

    def __init__(self, reason: Message, preview: Preview) -> None:
        super().__init__(reason)
        self.args = (reason, preview)
        self.preview = preview


def read_sheet(content: bytes | str, layout: Layout, choices: Choices | None = None) -> Sheet:
    """Read a file's bytes, or pasted text; or raise BadSheet."""
    choices = choices or Choices()
    if len(content) > MAX_BYTES:
        raise bad("too_large", limit=MAX_BYTES // 10**6)
    if isinstance(content, str):
        return _read(_in_text(content, layout), layout, choices, Preview())
    if content.startswith(b"PK\x03\x04"):
        return _from_workbook(workbook.sheets_of(content), layout, choices)
    if content.startswith((OLD_OFFICE, *OTHER_FILES)):
        raise bad("old_excel" if content.startswith(OLD_OFFICE) else "not_a_table")
    text, encoding = decoded(content, choices.lang, choices.encoding)
    sheet = _read(_in_text(text, layout), layout, choices, Preview(encoding=encoding))
    if sheet.preview.is_unicode or choices.encoding:
        return sheet
    return replace(sheet, remarks=(*sheet.remarks, TEXT.message("encoded", name=encoding_name(encoding))))


def _from_workbook(grids: dict[str, Grid], layout: Layout, choices: Choices) -> Sheet:
    """The first sheet that has the headings, unless the user names another."""
    wanted = choices.sheet
    names = [name for name in grids if wanted is None or name.casefold() == wanted.strip().casefold()]
    if wanted is not None and not names:
        raise bad("no_sheet", name=quoted(wanted), names=[quoted(name) for name in grids])
    found = {name: find_table(_with_unpacked(grids[name]), layout) for name in names if grids[name]}
    tables = {name: table for name, (table, _) in found.items() if table}
    if not tables:
        raise _no_headings(layout) if found else bad("empty")
    filled = [name for name, table in tables.items() if table.body()]
    fitting = [name for name in filled if found[name][1]]
    name = [*fitting, *filled, *tables][0]
    others = (other for other in grids if other != name and grids[other])
    sheet = _read(tables[name], layout, choices, Preview(sheets=(name, *others)))
    if len(fitting) < 2:
        return sheet
    remark = TEXT.message("other_sheets", name=quoted(name), others=tuple(map(quoted, fitting[1:6])))
    return replace(sheet, remarks=(remark, *sheet.remarks))


def _in_text(text: str, layout: Layout) -> Table:
    """The separator is chosen by the first lines, so that a long file is split only once."""
    lines = delimited.lines_of(text)
    start = delimited.opening(lines, 4 * MAX_TITLE)
    ways: list[tuple[str, Grid]] = []
    unpacked, problems = [], []
    for separator in delimited.separators(lines):
        try:
            plain, *others = _with_unpacked(delimited.split(start, separator))
        except BadSheet as problem:
            problems.append(problem)
        else:
            ways.append((separator, plain))
            unpacked += [(separator, grid) for grid in others]
    ways += unpacked
    table, whole = find_table((grid for _, grid in ways), layout)
    if problems and not whole:
        raise problems[0]
    if table and len(start) < len(lines):
        separator = next(separator for separator, grid in ways if grid is table.grid)
        table, _ = find_table(_with_unpacked(delimited.split(lines, separator)), layout)
    if not table:
        raise _no_headings(layout) if any(grid for _, grid in ways) else bad("empty")
    return table


def _with_unpacked(grid: Grid) -> Iterator[Grid]:
    """The grid; and, if whole lines were pasted into its first column, the ways to split those."""
    yield grid
    if grid and not any(any(cells[1:]) for _, cells in grid):
        lines = [cells[0] for _, cells in grid]
        for separator in ",;":
            if any(separator in line for line in lines) and not any(line.count('"') % 2 for line in lines):
                yield [(grid[number - 1][0], cells) for number, cells in delimited.split(lines, separator)]


def _read(table: Table, layout: Layout, choices: Choices, source: Preview) -> Sheet:
    body = table.body()
    columns = table.columns(body)
    found = table.roles(layout, columns)
    given = _given(choices.columns, columns, layout)
    roles = [
        given.get(c.place, "" if role in given.values() else role)
        for c, role in zip(columns, found, strict=True)
    ]
    if table.depth and layout.looks_right(by_role(layout, columns, roles, table.head[-1][1])):
        body = table.grid[table.top : table.top + 1] + body  # what was taken for headings is the first row
    values = [tuple(cell(cells, column.place) for column in columns) for _, cells in body]
    clash = _drop_copies(columns, roles, values, layout)
    preview = replace(source, columns=tuple(columns), roles=tuple(roles), rows=tuple(values[:PREVIEW_ROWS]))
    rows = tuple(
        Row(line, by_role(layout, columns, roles, cells), row)
        for (line, cells), row in zip(body, values, strict=True)
        if any(text for text, role in zip(row, roles, strict=True) if role)
    )
    line = str(table.grid[table.top][0])
    if missing := layout.missing(columns, roles):
        if len(set(roles) - {""}) < 2 and not given:
            raise Unclear(_no_headings(layout).reason, preview)
        key = "unnamed" if given else "missing"
        raise Unclear(TEXT.message(key, line=line, columns=_headings(layout, missing)), preview)
    if clash:
        raise Unclear(
            TEXT.message("twice", line=line, first=named(clash[0]), second=named(clash[1])), preview
        )
    for doubt in layout.doubts(columns, roles, [row.cells for row in rows]):
        if not any(column.place in given for column in doubt.columns):
            raise Unclear(doubt.reason, preview)
    unread = tuple(
        named(column)
        for column, role in zip(columns, roles, strict=True)
        if column.values and not role and column.place not in given
    )
    return Sheet(rows, (TEXT.message("unread", columns=unread[:10]),) if unread else (), preview)


def _drop_copies(
    columns: Sequence[Column], roles: list[str], values: Sequence[Sequence[str]], layout: Layout
) -> tuple[Column, Column] | None:
    """Of columns in one role, an empty one or a copy loses it. Two that differ are given back."""
    for role in dict.fromkeys(role for role in roles if role and not layout.may_repeat(role, roles)):
        first, *others = sorted(
            (n for n, r in enumerate(roles) if r == role), key=lambda n: not columns[n].values
        )
        for n in others:
            if columns[n].values and any(row[n] != row[first] for row in values):
                return columns[first], columns[n]
            roles[n] = ""
    return None


def _given(said: Mapping[str, str] | str, columns: Sequence[Column], layout: Layout) -> dict[int, str]:
    """The roles that the user gave, by place."""
    if not isinstance(said, str):
        return {_place(name, columns): _role(role, layout) for name, role in said.items()}
    items = [item.rpartition("=") for item in said.split(",")] if said.strip() else []
    if any(name for name, _, _ in items):
        return {_place(name, columns): _role(role, layout) for name, _, role in items if name or role.strip()}
    if len(items) > len(columns):
        raise bad("too_many_roles", given=len(items), columns=len(columns))
    roles = [_role(role, layout) for _, _, role in items]
    return {column.place: cell(roles, n) for n, column in enumerate(columns) if roles}


def _place(name: str, columns: Sequence[Column]) -> int:
    """A letter in capitals comes before a heading, so that the preview's letters always work."""
    name = name.strip()
    ways = (
        [c for c in columns if c.letter == name],
        [c for c in columns if folded(name) and folded(name) in (folded(c.heading), folded(c.title))],
        [c for c in columns if name.upper() in (c.letter, str(c.place + 1))],
    )
    for matching in filter(None, ways):
        return matching[0].place
    raise bad("no_column", name=quoted(name), columns=tuple(map(named, columns[:20])))


def _role(text: str, layout: Layout) -> str:
    if text.strip() in UNREAD or layout.role_of(text):
        return layout.role_of(text)
    raise bad("no_role", name=quoted(text), roles=_headings(layout, list(layout.headings)))


def named(column: Column) -> Message:
    if column.title:
        return TEXT.message("heading", name=quoted(column.title))
    return TEXT.message("unheaded", letter=column.letter)


def _headings(layout: Layout, roles: Sequence[str]) -> tuple[Message, ...]:
    return tuple(TEXT.message("heading", name=layout.called(role)) for role in roles)


def _no_headings(layout: Layout) -> BadSheet:
    return bad("no_headings", columns=_headings(layout, list(layout.required)))
