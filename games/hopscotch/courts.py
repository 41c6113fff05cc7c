"""The courts, as data, and what a stone lying at a point counts as.

Lengths are whole millimetres. `x` runs to the right from the court's middle, and `y` runs away from
the thrower, from the start line. A square's sides are the middles of its chalk lines.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from games.hopscotch.skill import CHALK_WIDTH, STAND_BACK, STONE_RADIUS
from games.shown import Shown

ROWS = {
    "aeroplane": ((1,), (2,), (3, 4), (5,), (6, 7), (8,), (9, 10)),
    "two_one": ((1, 2), (3,), (4, 5), (6,), (7, 8), (9, 10)),
    "wardrobe": ((1, 10), (2, 9), (3, 8), (4, 7), (5, 6)),
}
# What the half-disc beyond the last row may be, the usual choice first. Only heaven is safe.
ARCS = {
    "aeroplane": ("cauldron",),
    "two_one": ("heaven", "cauldron"),
    "wardrobe": ("cauldron", "sun", "fire", "swamp"),
}
SQUARES = tuple(range(1, 11))
OUT, ARC = 0, 11  # the two places to stand that are not squares
RESULTS = ("in", "line", "miss", "cauldron")
MARGIN = STONE_RADIUS + CHALK_WIDTH // 2  # a stone whose centre is nearer a line than this touches it


class Point(NamedTuple):
    x: int
    y: int


START = Point(0, -STAND_BACK)  # where the thrower stands


class Box(NamedTuple):
    """A rectangle, its edges included."""

    left: int
    near: int
    right: int
    far: int

    def holds(self, point: Point) -> bool:
        return self.left <= point.x <= self.right and self.near <= point.y <= self.far

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.near - by, self.right + by, self.far + by)


@dataclass(frozen=True)
class Court(Shown):
    name: str
    arc: str
    side: int = 500

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return ROWS[self.name]

    @property
    def length(self) -> int:
        """From the start line to the flat side of the arc."""
        return len(self.rows) * self.side

    @property
    def radius(self) -> int:
        """Of the arc, whose centre is (0, length)."""
        return len(self.rows[-1]) * self.side // 2

    @property
    def has_cauldron(self) -> bool:
        return self.arc != "heaven"

    def row_of(self, square: int) -> int:
        """Rows count from 0, at the start line."""
        return next(index for index, row in enumerate(self.rows) if square in row)

    def box(self, square: int) -> Box:
        index = self.row_of(square)
        row = self.rows[index]
        left = (2 * row.index(square) - len(row)) * self.side // 2
        return Box(left, index * self.side, left + self.side, (index + 1) * self.side)

    def centre(self, place: int) -> Point:
        """The middle of a square, or where one stands when OUT or in the ARC."""
        if place == OUT:
            return START
        if place == ARC:
            return Point(0, self.length + self.radius * 2 // 5)
        box = self.box(place)
        return Point((box.left + box.right) // 2, (box.near + box.far) // 2)

    def clean_box(self, square: int) -> Box:
        """Where the stone's centre must stop for the stone to be wholly inside."""
        return self.box(square).grown(-MARGIN)

    def line_box(self, square: int) -> Box:
        """Where the stone is inside or on one of the square's lines. Corners count as square."""
        return self.box(square).grown(MARGIN - 1)

    def in_arc(self, point: Point) -> bool:
        """Whether a stone here is wholly inside the arc, clear of its lines."""
        beyond = point.y - self.length
        return beyond >= MARGIN and point.x**2 + beyond**2 <= (self.radius - MARGIN) ** 2

    def result(self, point: Point, square: int) -> str:
        """One of RESULTS, for a stone thrown at `square` that stops at `point`."""
        if self.clean_box(square).holds(point):
            return "in"
        if self.line_box(square).holds(point):
            return "line"
        return "cauldron" if self.has_cauldron and self.in_arc(point) else "miss"


def court(name: str, arc: str | None = None, side: int = 500) -> Court:
    """A court by name, with its usual arc unless another is given."""
    return Court(name, arc or ARCS[name][0], side)
