"""Where in a grid the table is: its headings, on one row, two or none, and the rows under them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from chalkboard.sheets.grid import Grid
from chalkboard.sheets.layout import Cells, Column, Layout

MAX_TITLE = 50  # rows above the headings
GLANCE = 12  # rows by which a row above them is judged as headings
SAMPLE = 200  # values by which a column is judged in the end

_RULE = re.compile(r"[-=:+| ]{3,}|```\w*")  # a line under the headings, or a Markdown fence


@dataclass(frozen=True)
class Table:
    grid: Grid
    top: int  # the index of the first row of headings
    depth: int  # how many such rows there are
    margin: int = 0  # with no headings: the place of the first column

    @property
    def head(self) -> Grid:
        return self.grid[self.top : self.top + self.depth]

    def body(self, most: int | None = None) -> Grid:
        again = [cells for _, cells in self.head]
        rows = islice(self.grid, self.top + self.depth, most and self.top + self.depth + most)
        return [row for row in rows if row[1] not in again and not _is_decoration(row[1])]

    def columns(self, body: Grid) -> list[Column]:
        """Those with a heading or a value. An upper heading reaches right, over the gaps beside it."""
        upper = self.head[0][1] if self.depth == 2 else []
        lower = self.head[-1][1] if self.depth else []
        columns, above = [], ""
        for n in range(max((len(cells) for _, cells in (*self.head, *body)), default=0)):
            above = cell(upper, n) or above
            heading = cell(lower, n) or cell(upper, n)
            values = tuple(islice((cells[n] for _, cells in body if n < len(cells) and cells[n]), SAMPLE))
            if heading or values:
                columns.append(Column(n, heading, values, above if heading and heading != above else ""))
        return columns

    def roles(self, layout: Layout, columns: Sequence[Column]) -> list[str]:
        if self.depth:
            return layout.roles(columns)
        usual = dict(enumerate(layout.order, self.margin))
        return layout.roles([Column(c.place, usual.get(c.place, ""), c.values) for c in columns])


def find_table(grids: Iterable[Grid], layout: Layout) -> tuple[Table | None, bool]:
    """The first table that has every column it needs, and True; or else the likeliest one, and False."""
    seen, nearest, most = [], None, 1
    for grid in grids:
        seen.append(grid)
        margin = _margin(grid)
        for table in _headed(grid, layout):
            if _in_usual_order(table.head[-1][1][margin:], layout):
                continue
            columns = table.columns(table.body(GLANCE))
            roles = layout.roles(columns)
            if layout.looks_right(by_role(layout, columns, roles, table.head[-1][1])):
                continue
            if any(roles) and not layout.missing(columns, roles):
                return table, True
            if (named := len({layout.role_of(column.heading) for column in columns} - {""})) > most:
                nearest, most = table, named
    if nearest:
        return nearest, False
    for grid in filter(None, seen):
        table = Table(grid, 0, 0, margin := _margin(grid))
        rows = [cells for _, cells in table.body(GLANCE)]
        for n, cells in enumerate(rows[:3]):
            if _in_usual_order(cells[margin:], layout):
                if n and _is_unlike(rows[n - 1], rows[n:]):  # headings, though none that we know
                    return Table(grid, [row for _, row in grid].index(rows[n - 1]), 1), False
                return table, True
    return _widest(seen), False


def _margin(grid: Grid) -> int:
    return min((next(n for n, text in enumerate(cells) if text) for _, cells in grid), default=0)


def _in_usual_order(cells: list[str], layout: Layout) -> bool:
    return layout.looks_right(
        dict.fromkeys(layout.headings, "") | dict(zip(layout.order, cells, strict=False))
    )


def _is_unlike(cells: list[str], rows: list[list[str]]) -> bool:
    """Is this a full row of words, none of which comes again below it?"""
    words = {text for text in cells if text and not text[0].isdigit()}
    return len(words) >= sum(map(bool, rows[0])) and not any(words.intersection(row) for row in rows)


def _headed(grid: Grid, layout: Layout) -> Iterator[Table]:
    """Each way in which the grid might have headings, the likeliest first."""
    for top, (_, upper) in enumerate(grid[: MAX_TITLE + 1]):
        one, two = Table(grid, top, 1), Table(grid, top, 2)
        lower = two.head[-1][1]
        first = next(n for n in range(len(upper)) if upper[n] or cell(lower, n))
        tiers = len(two.head) == 2 and (not upper[first] or cell(lower, first) in ("", upper[first]))
        if tiers:
            columns = one.columns(one.body(GLANCE))
            tiers = not layout.looks_right(by_role(layout, columns, layout.roles(columns), lower))
        spans = tiers and any(text and not cell(upper, n) for n, text in enumerate(lower))
        if spans:
            yield two
        if sum(map(bool, upper)) > 1 or len(layout.required) == 1:
            yield one
        if tiers and not spans:
            yield two


def _widest(grids: list[Grid]) -> Table | None:
    """With nothing to go by, the table is where most rows have the same number of cells."""
    best, most = None, 0
    for grid in grids:
        widths = [sum(map(bool, cells)) for _, cells in grid[: 2 * MAX_TITLE]]
        for width, rows in Counter(width for width in widths if width > 1).most_common(1):
            if rows > most:
                best, most = Table(grid, next(n for n, w in enumerate(widths) if w >= width), 1), rows
    return best


def by_role(layout: Layout, columns: Sequence[Column], roles: Sequence[str], cells: list[str]) -> Cells:
    """A row's cell in the first column of each role."""
    pairs = reversed(list(zip(columns, roles, strict=True)))
    return dict.fromkeys(layout.headings, "") | {role: cell(cells, c.place) for c, role in pairs if role}


def cell(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _is_decoration(cells: list[str]) -> bool:
    """A ruled line, or a comment. A full row whose first cell happens to start with # is neither."""
    return (cells[0].startswith("# ") and not (len(cells) > 2 and all(cells))) or bool(
        _RULE.fullmatch("".join(cells))
    )
