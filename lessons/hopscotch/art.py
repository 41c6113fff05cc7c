"""A court in chalk on asphalt, as SVG.

One unit is one millimetre, and the court's point (x, y) is drawn at (x, -y), so the start is at the
bottom. Layers given to `court_svg` use those same units.
"""

from __future__ import annotations

from functools import cache
from html import escape
from random import Random

from games.hopscotch.courts import ARC, SQUARES, START, Box, Court, Point
from games.hopscotch.skill import CHALK_WIDTH, STONE_RADIUS

ASPHALT, CHALK = "#343a42", "#f6f3ea"
CRAYONS = ("#ffd966", "#8fd8ff", "#ffa3c0", "#a5ec9c", "#ffb97d")
FONT = "'Chalkboard SE','Segoe Print','Comic Sans MS','Source Sans',sans-serif"
_STROKE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'

# Our own handwriting, in a box 60 wide and 100 high about the origin.
_DIGITS = {
    "0": "M2-48C-34-48-34 48-1 48C32 48 34-46-4-46",
    "1": "M-16-26L6-48L3 48",
    "2": "M-25-26C-20-58 34-54 24-16C18 6-12 28-26 46L28 44",
    "3": "M-23-38C4-62 46-26-4-4C50-4 26 68-26 38",
    "4": "M-6-48L-28 16L30 14M15-22L13 48",
    "5": "M24-47L-17-45L-22-4C40-30 42 68-26 40",
    "6": "M18-46C-34-40-38 48 1 48C36 46 32-22-23 8",
    "7": "M-26-44L26-46L-8 48M-10 4L24 2",
    "8": "M0-4C-40-22-18-48 1-48C24-48 36-22 0-4C-42 16-24 48 0 48C26 48 40 14 0-4",
    "9": "M23-14C-30 18-38-48 1-48C40-48 34 54-20 44",
}
# What is chalked in the arc, in a box 200 wide about the origin, and in which colour.
_PICTURES = {
    "cauldron": (
        "#ffb97d",
        "M-78-14H78M-64-14C-92 74 92 74 64-14M-42 44L-54 64M42 44L54 64"
        "M-32-32q-14-14 0-26t0-24M2-32q-14-14 0-26t0-24M36-32q-14-14 0-26t0-24",
    ),
    "heaven": ("#8fd8ff", "M-62 44C-108 44-104-14-60-10C-60-66 14-72 26-26C66-52 124 40 62 44Z"),
    "sun": (
        "#ffd966",
        "M-36 0a36 36 0 1 0 72 0a36 36 0 1 0-72 0M0-52V-76M0 52V72M-52 0H-80M52 0H80"
        "M38-38L56-56M-38-38L-56-56M38 38L54 54M-38 38L-54 54",
    ),
    "fire": (
        "#ffb97d",
        "M0 62C-76 62-62-4-38-30L-28-6C-26-40-8-58 10-76C12-36 92 62 0 62M0 44q-30-16 2-50q24 36-2 50",
    ),
    "swamp": (
        "#a5ec9c",
        "M-90 50q15-16 30 0t30 0t30 0t30 0t30 0t30 0M-36 30L-44-30M0 30V-50M36 30L46-20"
        "M-44-30c-16-44 10-44 0 0M0-50c-14-44 14-44 0 0M46-20c-8-44 18-42 0 0",
    ),
}


def frame(court: Court) -> Box:
    """The patch of asphalt that a drawing shows unless told otherwise."""
    half = court.radius + 300
    return Box(-half, START.y - 200, half, court.length + court.radius + 150)


def court_svg(
    court: Court, label: str = "", *, under: str = "", over: str = "", view: Box | None = None
) -> str:
    """The court, with the SVG of `under` beneath the chalk and that of `over` on top.

    `label` is what a screen reader says; without one the drawing is hidden from it.
    """
    box = view or frame(court)
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="hop-court" {role} viewBox="{view_box(box)}">'
        f"{asphalt(box)}{under}{chalk(court)}{over}</svg>"
    )


def court_picture(court: Court, height: int = 460) -> str:
    """The court with a size of its own, in pixels, for where there is no style sheet."""
    box = frame(court)
    width = height * (box.right - box.left) // (box.far - box.near)
    return court_svg(court).replace("<svg ", f'<svg width="{width}" height="{height}" ', 1)


def view_box(box: Box) -> str:
    return f"{box.left} {-box.far} {box.right - box.left} {box.far - box.near}"


def rect(box: Box, attributes: str = "") -> str:
    size = f'width="{box.right - box.left}" height="{box.far - box.near}"'
    return f'<rect x="{box.left}" y="{-box.far}" {size} {attributes}/>'


@cache
def asphalt(box: Box) -> str:
    rng = Random(0)
    specks = [
        "".join(
            f"M{box.left + int(rng.random() * (box.right - box.left))} "
            f"{-box.near - int(rng.random() * (box.far - box.near))}h1"
            for _ in range(90)
        )
        for _ in range(2)
    ]
    return (
        rect(box, f'rx="60" fill="{ASPHALT}"')
        + f'<path d="{specks[0]}" {_STROKE} stroke="#4b535d" stroke-width="13"/>'
        + f'<path d="{specks[1]}" {_STROKE} stroke="#272c33" stroke-width="18"/>'
    )


@cache
def chalk(court: Court) -> str:
    """The lines, the numbers and the picture in the arc. Lines lie exactly where the rules have them."""
    boxes = [court.box(square) for square in SQUARES]
    lines = "".join(f"M{b.left} {-b.near}H{b.right}V{-b.far}H{b.left}Z" for b in boxes)
    lines += f"M{-court.radius} {-court.length}a{court.radius} {court.radius} 0 0 1 {2 * court.radius} 0"
    colour, picture = _PICTURES[court.arc]
    middle = court.centre(ARC)
    return (
        f'<g {_STROKE}><path d="{lines}" stroke="{CHALK}" stroke-width="{CHALK_WIDTH * 2}" opacity=".1"/>'
        f'<path d="{lines}" stroke="{CHALK}" stroke-width="{CHALK_WIDTH}" opacity=".7"/>'
        f'<path d="{lines}" stroke="{CHALK}" stroke-width="{CHALK_WIDTH // 2}" '
        'stroke-dasharray="90 26 31 19 160 34 12 22"/>'
        + "".join(_number(square, court.centre(square), court.side) for square in SQUARES)
        + f'<path d="{picture}" stroke="{colour}" stroke-width="9" '
        f'transform="translate({middle.x} {-middle.y - 20}) scale({court.radius / 300:.2f})"/></g>'
    )


def _number(square: int, at: Point, side: int) -> str:
    digits = str(square)
    strokes = "".join(
        f'<path transform="translate({62 * index - 31 * (len(digits) - 1)})" d="{_DIGITS[digit]}"/>'
        for index, digit in enumerate(digits)
    )
    place = f"translate({at.x} {-at.y}) rotate({square * 7 % 11 - 5}) scale({side / 260:.2f})"
    colour = CRAYONS[square % len(CRAYONS)]
    return f'<g transform="{place}" stroke="{colour}" stroke-width="10" opacity=".9">{strokes}</g>'


def stone(at: Point, colour: str = "#ff6b57") -> str:
    """The stone, true to size."""
    return (
        f'<g transform="translate({at.x} {-at.y})">'
        f'<circle r="{STONE_RADIUS - 4}" fill="{colour}" stroke="#fff" stroke-width="8"/>'
        f'<circle r="{STONE_RADIUS // 2 - 3}" fill="none" stroke="#0006" stroke-width="6"/></g>'
    )
