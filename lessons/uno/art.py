"""Our own card faces, as SVG. Each colour also has a shape, so colour is never the only signal."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from html import escape

from games.uno.cards import COLORS, Card, card

PAINT = {"red": "#d92d33", "yellow": "#f7bd1b", "green": "#14873f", "blue": "#1766cc", None: "#22232b"}
INK = {**PAINT, "yellow": "#8a5d00"}  # the same colours, dark enough to read on the white plate
PAPER = "#fffdf7"
FONT = 'font-family="\'Source Sans\',Arial,sans-serif" font-weight="800" text-anchor="middle"'

# Shapes and symbols are drawn about the origin, in a box 20 wide.
SHAPES = {
    "red": '<circle r="8"/>',
    "yellow": '<path d="M0-9 9.5 7.5h-19z"/>',
    "green": '<path d="M-7.5-7.5h15v15h-15z"/>',
    "blue": '<path d="M0-10 9 0 0 10-9 0z"/>',
}
_STROKES = {
    "skip": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M-5.5 5.5l11-11",
    "reverse": "M-7-1v-1a3 3 0 0 1 3-3h11m-3.5-3.5L7-5 3.5-1.5M7 1v1a3 3 0 0 1-3 3h-11m3.5 3.5L-7 5l3.5-3.5",
    "swap": "M-8-4.5h16m-4-4 4 4-4 4M8 4.5h-16m4-4-4 4 4 4",
    "shuffle": "M-9-5c8 0 7 10 17 10m-3-3 3 3-3 3M-9 5c8 0 7-10 17-10m-3-3 3 3-3 3",
}
_LETTERS = {"draw2": "+2", "wild4": "+4", "custom-1": "?1", "custom-2": "?2", "custom-3": "?3"}


def card_svg(text: str, lang: str = "en", width: int = 72) -> str:
    """One card as a picture, with its name for a screen reader."""
    return hand_svg([text], lang, width)


def hand_svg(texts: Iterable[str], lang: str = "en", width: int = 72) -> str:
    """Cards side by side; `width` is that of one card, in pixels."""
    cards = [card(text) for text in texts]
    across = max(106 * len(cards) - 6, 1)
    label = escape(", ".join(held.name.text(lang) for held in cards))
    faces = "".join(f'<g transform="translate({106 * i})">{face(held)}</g>' for i, held in enumerate(cards))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" viewBox="0 0 {across} 150" '
        f'width="{across * width // 100}" style="max-width:100%">{faces}</svg>'
    )


@cache
def face(held: Card) -> str:
    """The inside of an SVG of 100 by 150."""
    color = held.color
    ink = "#2b2100" if color == "yellow" else PAPER
    corner = _wheel(18, 21, 0.5) if held == "wild" else _symbol(held, 19, 22, 0.95, ink)
    if color:
        corner += _placed(SHAPES[color], 18, 41, 0.6, ink)
        plate = f'<rect x="-29" y="-29" width="58" height="58" rx="13" fill="{PAPER}"'
        middle = f'{plate} transform="translate(50 75) rotate(45) scale(.94)"/>'
        middle += _symbol(held, 50, 75, 2.3 if held.rank.isdigit() else 1.95, INK[color])
    elif held == "wild":
        middle = _wheel(50, 75, 1.6)
    else:
        middle = _wheel(50, 75, 1.6, shapes=False) + f'<circle cx="50" cy="75" r="21" fill="{PAINT[None]}"/>'
        middle += _symbol(held, 50, 75, 1.45, PAPER)
    return (
        f'<rect x=".5" y=".5" width="99" height="149" rx="10" fill="{PAPER}" stroke="#0003"/>'
        f'<rect x="5" y="5" width="90" height="140" rx="7" fill="{PAINT[color]}"/>'
        f'{middle}{corner}<g transform="rotate(180 50 75)">{corner}</g>'
    )


def _symbol(held: Card, x: int, y: int, size: float, ink: str) -> str:
    if held.rank in _STROKES:
        pen = f'fill="none" stroke="{ink}" stroke-width="2.7" stroke-linecap="round" stroke-linejoin="round"'
        return _placed(f'<path d="{_STROKES[held.rank]}" {pen}/>', x, y, size, ink)
    letters = _LETTERS.get(held.rank, held.rank)
    height, baseline = (23, 7.5) if len(letters) == 1 else (19, 6)
    bar = '<path d="M-5 9h10v1.6h-10z"/>' if letters in ("6", "9") else ""
    return _placed(f'<text y="{baseline}" font-size="{height}" {FONT}>{letters}</text>{bar}', x, y, size, ink)


def _wheel(x: int, y: int, size: float, shapes: bool = True) -> str:
    """The four colours, as the quarters of a diamond."""
    parts = []
    for color, (dx, dy) in zip(COLORS, ((0, -12), (12, 0), (0, 12), (-12, 0)), strict=True):
        tile = f'x="-8" y="-8" width="16" height="16" rx="3" transform="translate({dx} {dy}) rotate(45)"'
        parts.append(f'<rect {tile} fill="{PAINT[color]}"/>')
        if shapes and size > 1:
            parts.append(_placed(SHAPES[color], dx, dy, 0.42, PAPER))
    return _placed("".join(parts), x, y, size, PAPER)


def _placed(drawing: str, x: int, y: int, size: float, ink: str) -> str:
    return f'<g transform="translate({x} {y}) scale({size})" fill="{ink}">{drawing}</g>'
