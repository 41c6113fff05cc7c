"""The mansion as SVG: floors and walls from the map, and furniture from `furniture.toml`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from html import escape
from textwrap import wrap

from games.cluedo.board import ARROWS, BOARD, CENTRE, Cell, Place
from games.cluedo.cards import SUSPECTS
from games.cluedo.names import card_name, skin_text
from games.text import Message
from lessons.cluedo.art.faces import FONT, INK, PAPER, PEN, SVG, colours, in_skin, picture

SIDE = 20  # of one square
MARGIN = 6
VIEW_BOX = f"{-MARGIN} {-MARGIN} {BOARD.width * SIDE + 2 * MARGIN} {BOARD.height * SIDE + 2 * MARGIN}"
WALL = "#43323a"

Point = tuple[float, float]

_FLOORS = {  # the size of one repeat, and its marks
    "planks": (40, '<path d="M0 5h40M0 15h40M0 25h40M0 35h40M8 5v10m22 0v10M16 25v10" stroke="#0002"/>'),
    "tiles": (10, '<path d="M0 .5h10M.5 0v10" stroke="#0002"/>'),
    "chequer": (20, '<path d="M0 0h10v20h10V10H0z" fill="#0002"/>'),
    "parquet": (20, '<path d="M0 0l20 20M20 0 0 20" stroke="#0002"/>'),
    "squares": (40, '<path d="M0 0h20v40h20V20H0z" fill="#0000000b"/><path d="M0 0h40v40H0zM0 20h40M20 0v40" '
                    'fill="none" stroke="#0002"/>'),
}  # fmt: skip
_PASSAGE_PAINTS = ("#f7cd4b", "#8fe0e6")


def board_svg(
    places: Mapping[str, Place] | None = None,
    lang: str = "en",
    skin: str = "uk",
    lit: Collection[Place] = (),
    width: int = 492,
) -> str:
    """The mansion. `places` says where suspects and weapons stand; the places in `lit` are marked."""
    tokens = "".join(
        f'<g transform="translate({x:g} {y:g})">{token(card, skin)}</g>'
        for card, (x, y) in standing(places or {}, skin).items()
    )
    light = "".join(f'<path d="{outline(place)}"/>' for place in lit)
    label = escape(", ".join(place_name(room, skin).text(lang) for room in BOARD.rooms))
    return (
        f'<svg {SVG} role="img" aria-label="{label}" viewBox="{VIEW_BOX}" width="{width}" '
        f'style="max-width:100%">{house(skin)}'
        f'<g fill="#ffd84d77" stroke="#a86e00" stroke-width="1.5">{light}</g>'
        f"{room_names(lang, skin)}{tokens}</svg>"
    )


def place_name(room: Place, skin: str = "uk") -> Message:
    return skin_text("centre", skin) if room == CENTRE else card_name(room, skin)


@cache
def house(skin: str = "uk", bonus: bool = True) -> str:
    """All that never moves and has no words: the inside of an SVG whose view box is `VIEW_BOX`.

    Without `bonus` the "?" squares do nothing, so they are drawn faintly.
    """
    patterns = "".join(
        f'<pattern id="cl-{name}" width="{size}" height="{size}" patternUnits="userSpaceOnUse">'
        f"{marks}</pattern>"
        for name, (size, marks) in _FLOORS.items()
    )
    left, top, across, down = VIEW_BOX.split()
    indoors = {*BOARD.squares.values(), *(cell for cells in BOARD.rooms.values() for cell in cells)}
    parts = [
        f"<defs>{patterns}</defs>",
        f'<rect x="{left}" y="{top}" width="{across}" height="{down}" rx="12" fill="#2f5a43"/>',
        *_garden(indoors),
        _floor(indoors, "#f4ead2", "squares"),
        *(_furnished(room, skin) for room in BOARD.rooms),
        *_doors(),
        f'<path d="{_walls(indoors)}" fill="none" stroke="{WALL}" stroke-width="3.5" '
        'stroke-linecap="square"/>',
        *_passages(),
    ]
    for suspect, start in BOARD.starts.items():
        x, y = middle(start)
        paint, tint = colours(suspect, skin)
        parts.append(
            f'<circle cx="{x:g}" cy="{y:g}" r="6" fill="{tint}" stroke="{paint}" stroke-width="2.5"/>'
        )
    red = "#c4262e" if bonus else "#c4262e40"
    for x, y in sorted(map(middle, BOARD.bonus_squares)):
        parts.append(f'<text x="{x:g}" y="{y + 6.5:g}" font-size="19" fill="{red}" {FONT}>?</text>')
    return "".join(parts)


@cache
def room_names(lang: str = "en", skin: str = "uk") -> str:
    """Each room's name, large enough to read on a phone."""
    words = []
    for room in BOARD.rooms:
        lines = wrap(place_name(room, skin).text(lang), 13)
        x, y = _name_at(room, skin)
        for row, line in enumerate(lines):
            words.append(f'<text x="{x:g}" y="{y + 4 + 15 * (row + 1 - len(lines)):g}">{escape(line)}</text>')
    halo = f'stroke="{PAPER}" stroke-width="4" stroke-linejoin="round" paint-order="stroke"'
    return f'<g font-size="16.5" fill="{INK}" {halo} {FONT}>{"".join(words)}</g>'


def token(card: str, skin: str = "uk") -> str:
    """A suspect's counter, or a weapon, about the origin."""
    paint, tint = colours(card, skin)
    if card not in SUSPECTS:
        disc = f'<rect x="-9" y="-9" width="18" height="18" rx="4" fill="{PAPER}" stroke="{paint}"/>'
        return f'{disc}<g transform="translate(-8 -8) scale(.25)">{picture(card, skin)}</g>'
    return (
        f'<circle cy="1.5" r="13" fill="#0005"/>'
        f'<circle r="11.5" fill="{tint}" stroke="{paint}" stroke-width="3"/>'
        f'<g transform="translate(-10.2 -11.5) scale(.32)">{picture(card, skin)}</g>'
    )


def standing(places: Mapping[str, Place], skin: str = "uk") -> dict[str, Point]:
    """Where to draw each token. In a room the suspects stand in a row, with the weapons below."""
    points = {}
    for card, place in places.items():
        is_suspect = card in SUSPECTS
        row = [other for other in places if places[other] == place and (other in SUSPECTS) == is_suspect]
        along = row.index(card) - (len(row) - 1) / 2
        if place in BOARD.squares:
            x, y = middle(place)
            points[card] = (x + 7 * along, y)
        else:
            x, y = _name_at(place, skin)
            gap = min(26, 108 / len(row)) if is_suspect else 19
            points[card] = (x + gap * along, y + (21 if is_suspect else 44))
    return points


def middle(place: Place) -> Point:
    xs, ys = zip(*_cells(place), strict=True)
    return (min(xs) + max(xs) + 1) * SIDE / 2, (min(ys) + max(ys) + 1) * SIDE / 2


@cache
def outline(place: Place) -> str:
    """The path round a room or a square."""
    return _outline(_cells(place))


def _cells(place: Place) -> tuple[Cell, ...]:
    return BOARD.rooms.get(place) or (BOARD.squares[place],)


def _name_at(room: Place, skin: str) -> Point:
    x, y = middle(room)
    return x, y + in_skin("furniture", room, skin)["name_at"]


def _edges(cells: Collection[Cell]) -> Iterator[tuple[Cell, Cell, Cell, Cell]]:
    """Each side where a region ends: the cell within, the cell beyond, and its corners, clockwise."""
    for x, y in sorted(cells):
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
        for side, (dx, dy) in enumerate(ARROWS.values()):
            if (x + dx, y + dy) not in cells:
                yield (x, y), (x + dx, y + dy), corners[side], corners[side + 1]


def _outline(cells: Collection[Cell]) -> str:
    return _joined((start, end) for _, _, start, end in _edges(cells))


def _joined(sides: Iterable[tuple[Cell, Cell]]) -> str:
    """A short path along sides of squares: each run is followed as far as it goes."""
    onward: dict[Cell, list[Cell]] = {}
    for start, end in sides:
        onward.setdefault(start, []).append(end)
    steps: list[str] = []
    for here in onward:
        if onward[here]:
            steps.append(f"M{here[0] * SIDE} {here[1] * SIDE}")
        while onward.get(here):
            there = onward[here].pop()
            step = f"H{there[0] * SIDE}" if there[1] == here[1] else f"V{there[1] * SIDE}"
            if steps[-1][0] == step[0]:
                steps.pop()
            steps.append(step)
            here = there
    return "".join(steps)


def _floor(cells: Collection[Cell], paint: str, pattern: str) -> str:
    path = _outline(cells)
    return f'<path d="{path}" fill="{paint}"/><path d="{path}" fill="url(#cl-{pattern})"/>'


def _furnished(room: Place, skin: str) -> str:
    plan = in_skin("furniture", room, skin)
    x, y = middle(room)
    things = f'<g transform="translate({x:g} {y:g})" {PEN} stroke-width=".8">{plan["things"]}</g>'
    return _floor(BOARD.rooms[room], *plan["floor"]) + things


def _walls(indoors: Collection[Cell]) -> str:
    gaps = [{door.inside, door.outside} for door in BOARD.doors]
    return "".join(
        _joined((start, end) for within, beyond, start, end in _edges(cells) if {within, beyond} not in gaps)
        for cells in (indoors, *BOARD.rooms.values())
    )


def _doors() -> Iterator[str]:
    """A mat across each doorway."""
    for door in BOARD.doors:
        x, y = ((a + b + 1) * SIDE // 2 for a, b in zip(door.inside, door.outside, strict=True))
        wide, high = (16, 8) if door.inside[0] == door.outside[0] else (8, 16)
        yield (
            f'<rect x="{x - wide // 2}" y="{y - high // 2}" width="{wide}" height="{high}" rx="2" '
            'fill="#e9a23b" stroke="#8a5a1c"/>'
        )


def _passages() -> Iterator[str]:
    """A trapdoor in each room of a passage, with an arrow that points to the other end."""
    for number, pair in enumerate(BOARD.passages):
        paint = _PASSAGE_PAINTS[number % len(_PASSAGE_PAINTS)]
        for room, other in (pair, pair[::-1]):
            (x, y), (far_x, far_y) = middle(room), middle(other)
            dx, dy = (1 if far_x > x else -1), (1 if far_y > y else -1)
            column, row = max(BOARD.rooms[room], key=lambda cell: (-dx * cell[0], cell[1]))
            yield (
                f'<g transform="translate({column * SIDE + 11} {row * SIDE + 9}) scale({dx} {dy})" '
                f'stroke="{paint}" stroke-width="1.8" fill="{INK}">'
                '<rect x="-7" y="-7" width="14" height="14" rx="2"/>'
                '<path d="M-4-4l7 7M-2 3.5h5.5V-2" fill="none"/></g>'
            )


def _garden(indoors: Collection[Cell]) -> Iterator[str]:
    outdoors = [(x, y) for x in range(BOARD.width) for y in range(BOARD.height) if (x, y) not in indoors]
    for paint, size, shift in (("#3f7853", 16, 10), ("#58966a", 7, 8)):
        bushes = "".join(f"M{x * SIDE + shift} {y * SIDE + shift}h0" for x, y in outdoors)
        yield f'<path d="{bushes}" stroke="{paint}" stroke-width="{size}" stroke-linecap="round"/>'
