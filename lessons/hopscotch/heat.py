"""A heat map: for each aim near a square, the chance of one result, drawn in bands like a map of hills.

court_svg(court, heat.summary.text(lang), under=heat.layer, over=heat.marker) + heat.legend(lang)
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from html import escape

import numpy as np
from numpy.typing import NDArray

from games import checks
from games.hopscotch.attempt import Throw, attempt
from games.hopscotch.courts import RESULTS, Box, Point
from games.hopscotch.odds import best_aim, box_chance, clean_chance, throw_chances, where_to_aim
from games.hopscotch.options import Options
from games.hopscotch.race import Array
from games.hopscotch.skill import Skill
from games.text import Catalog, Message, percent
from lessons.hopscotch.art import ASPHALT, frame

TEXT = Catalog(__file__, "heat")

SHADES = ("#434685", "#63499e", "#8f4b9c", "#bb5282", "#dc6a48")  # each lighter than the last
BAND_WIDTHS = [Fraction(per_mille, 1000) for per_mille in (1, 2, 5, 10, 20, 50, 100, 150, 200)]
SPACING = {"in": 25, "line": 25, "miss": 50, "cauldron": 50}  # mm between the aims that are worked out

Corner = tuple[int, int]  # of the grid: a row and a column
Side = tuple[Corner, Corner]  # that an outline crosses: its higher end, then its lower


@dataclass(frozen=True)
class HeatMap:
    result: str
    square: int
    view: Box  # the aims that are mapped
    levels: tuple[Fraction, ...]  # where each band begins
    layer: str  # SVG, to go under the chalk
    best: Point
    marker: str  # SVG, to go over it
    summary: Message  # the map in words

    @property
    def title(self) -> Message:
        return TEXT.message(f"title.{self.result}", square=self.square)

    def legend(self, lang: str) -> str:
        """An SVG of its own, in the colour of the text around it. Its letters are 13 px at 270 px wide."""
        text, parts = TEXT[lang], []
        shades = (ASPHALT, *_shades(len(self.levels)))
        width = 264 // len(shades)
        for place, (shade, level) in enumerate(zip(shades, (Fraction(0), *self.levels), strict=True)):
            x = 3 + place * width
            parts.append(f'<rect x="{x}" y="1" width="{width}" height="16" fill="{shade}" stroke="#fff"/>')
            parts.append(f'<text x="{x}" y="33">{percent(level, lang)}</text>')
        label = text("legend", title=self.title, levels=(0, *self.levels))
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" class="hop-legend" viewBox="0 0 270 64" width="270" '
            f'role="img" aria-label="{escape(label)}" font-size="13" fill="currentColor">{"".join(parts)}'
            f'<g transform="translate(14 51) scale(.15)">{_cross(Point(0, 0))}</g>'
            f'<text x="31" y="56">{escape(text("best"))}</text></svg>'
        )


@lru_cache(maxsize=256)
def heat_map(
    options: Options, stage: int, skill: Skill, result: str = "in", stretch: tuple[float, float] = (1, 1)
) -> HeatMap:
    """For a class; an exam has no throw to map. `result` is one of RESULTS.

    `stretch` multiplies the two spreads, as a person's timing does.
    """
    throw = attempt(options, checks.whole("stage", stage, 1, options.classes), skill).throw
    assert throw
    throw = throw.stretched(*stretch)
    spacing = SPACING[checks.one_of("result", result, RESULTS)]
    around, whole = throw.court.box(stage).grown(throw.court.side), frame(throw.court)
    view = Box(*map(max, around[:2], whole[:2]), *map(min, around[2:], whole[2:]))
    xs, ys = _ticks(view.left, view.right, spacing), _ticks(view.near, view.far, spacing)
    chances = np.array([[_chance(throw, Point(x, y), result) for x in xs] for y in ys])
    levels = _levels(float(chances.max()))
    bands = "".join(
        f'<path fill="{shade}" d="{outline(chances, xs, ys, float(level))}"/>'
        for level, shade in zip(levels, _shades(len(levels)), strict=True)
    )
    layer = f'<g fill-rule="evenodd" stroke="#fff" stroke-opacity=".4" stroke-width="4">{bands}</g>'
    best = best_aim(options, stage, skill)
    return HeatMap(result, stage, view, levels, layer, best, _cross(best), _summary(throw, best))


def _ticks(low: int, high: int, spacing: int) -> list[int]:
    count = (high - low) // spacing
    return [low + (high - low) * n // count for n in range(count + 1)]


def _chance(throw: Throw, aim: Point, result: str) -> float:
    if result == "in":
        return clean_chance(throw, aim)
    if result == "line":
        return box_chance(throw, aim, throw.court.line_box(throw.square)) - clean_chance(throw, aim)
    return throw_chances(throw, aim)[RESULTS.index(result)]


def _levels(highest: float) -> tuple[Fraction, ...]:
    """Round numbers, as close together as the shades allow."""
    width = next(width for width in BAND_WIDTHS if width * (len(SHADES) + 1) >= highest)
    return tuple(width * n for n in range(1, len(SHADES) + 1) if width * n < min(highest, 1))


def _shades(count: int) -> tuple[str, ...]:
    return SHADES[len(SHADES) - count :]


def outline(values: Array, xs: list[int], ys: list[int], level: float) -> str:
    """An SVG path round the part of a grid that is at `level` or above, by marching squares."""
    values = np.pad(values, 1)  # a border of zeros, no distance away, closes every loop
    xs, ys = [xs[0], *xs, xs[-1]], [ys[0], *ys, ys[-1]]

    def crossing(high: Corner, low: Corner) -> Point:
        share = (values[high] - level) / (values[high] - values[low])
        x, y = (t[high[n]] + share * (t[low[n]] - t[high[n]]) for n, t in ((1, xs), (0, ys)))
        return Point(round(x), round(y))

    following, path = dict(_segments(values >= level)), ""
    while following:
        edge, loop = next(iter(following)), []
        while edge in following:
            loop.append(crossing(*edge))
            edge = following.pop(edge)
        path += "M" + " ".join(f"{x} {-y}" for x, y in _thinned(loop)) + "Z"
    return path.replace(" -", "-")


def _segments(high: NDArray[np.bool_]) -> Iterator[tuple[Side, Side]]:
    """In each cell, from the side where the outline enters to the side where it leaves."""
    count = high[:-1, :-1].astype(int) + high[1:, :-1] + high[:-1, 1:] + high[1:, 1:]
    for row, column in np.argwhere(count % 4).tolist():
        corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
        sides = [(a, b) for a, b in zip(corners, corners[1:] + corners, strict=False) if high[a] != high[b]]
        for (a, b), (c, d) in zip(sides, sides[1:] + sides, strict=False):
            if high[a]:
                yield (a, b), (d, c)


def _thinned(loop: list[Point]) -> list[Point]:
    """Without the points that lie within a millimetre of a straight line between their neighbours."""
    kept = loop[:1]
    for point, after in zip(loop[1:], loop[2:] + loop, strict=False):
        last = kept[-1]
        area = (point.x - last.x) * (after.y - last.y) - (point.y - last.y) * (after.x - last.x)
        if area**2 > (after.x - last.x) ** 2 + (after.y - last.y) ** 2:
            kept.append(point)
    return kept


def _cross(at: Point) -> str:
    lines = f'd="M{at.x - 42} {-at.y - 42}l84 84m0-84l-84 84" stroke-linecap="round"'
    return f'<path {lines} stroke="#111" stroke-width="38"/><path {lines} stroke="#fff" stroke-width="17"/>'


def _summary(throw: Throw, best: Point) -> Message:
    chances = throw_chances(throw, best)._asdict()
    return TEXT.message("summary", square=throw.square, where=where_to_aim(throw, best), **chances)
