"""The mansion, read from the text map in `mansion.toml`.

A place is text: a room's id, "centre", or a corridor square as "column,row", counted from 0 at the
top left. A whole room is one place, however many squares it covers.
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from games.cluedo.cards import ROOMS, SUSPECTS
from games.errors import Problem, quoted
from games.text import Catalog

SETUP = Catalog(__file__, "setup")

CENTRE = "centre"
ARROWS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}

Place = str
Cell = tuple[int, int]


class Door(NamedTuple):
    room: Place
    inside: Cell
    outside: Cell
    to: Place  # a corridor square, or the neighbour who shares the door


@dataclass(frozen=True, eq=False)
class Board:
    width: int
    height: int
    rooms: Mapping[Place, tuple[Cell, ...]]  # the nine rooms and the centre, with the cells of each
    squares: Mapping[Place, Cell]  # the corridors
    doors: tuple[Door, ...]
    passages: tuple[tuple[Place, Place], ...]
    starts: Mapping[str, Place]  # by suspect, clockwise from the first
    bonus_squares: frozenset[Place]
    neighbours: Mapping[Place, tuple[Place, ...]]  # one step away
    shortcuts: Mapping[Place, tuple[Place, ...]]  # through a secret passage or a shared door

    def to_dict(self) -> dict[str, Any]:
        """All that a drawing needs, as JSON."""
        return {
            "width": self.width,
            "height": self.height,
            "rooms": {room: [list(cell) for cell in cells] for room, cells in self.rooms.items()},
            "squares": {place: list(cell) for place, cell in self.squares.items()},
            "doors": [
                {"room": d.room, "inside": list(d.inside), "outside": list(d.outside), "to": d.to}
                for d in self.doors
            ],
            "passages": [list(pair) for pair in self.passages],
            "starts": dict(self.starts),
            "bonus_squares": sorted(self.bonus_squares),
        }


def read_board(text: str) -> Board:
    """The board that a map describes, or a Problem that names the square at fault."""
    plan = tomllib.loads(text)
    rows = ["".join(line.split()) for line in plan["map"].strip().splitlines()]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for y, row in enumerate(rows):
        _require("ragged", len(row) == len(rows[0]), row=y)
    places = {cell: place for cell in marks if (place := _place_at(cell, marks, plan))}
    squares = {place: cell for cell, place in places.items() if place == _square(cell)}
    rooms = {room: tuple(c for c in places if places[c] == room) for room in (*ROOMS, CENTRE)}
    doors = tuple(_door(cell, ARROWS[mark], places) for cell, mark in marks.items() if mark in ARROWS)
    passages = tuple((one, other) for one, other in plan["passages"])
    starts = {who: _square(c) for mark, who in plan["starts"].items() for c in marks if marks[c] == mark}
    for name in (*ROOMS, CENTRE, *SUSPECTS, *(room for pair in passages for room in pair)):
        _require("missing", bool(rooms.get(name) or starts.get(name)), name=quoted(name))

    corridors = [
        (place, beside)
        for place, (x, y) in squares.items()
        for beside in (_square((x + 1, y)), _square((x, y + 1)))
        if beside in squares
    ]
    doorways = [(door.room, door.to) for door in doors if door.to in squares]
    shared = [(door.room, door.to) for door in doors if door.to in rooms]
    return Board(
        width=len(rows[0]),
        height=len(rows),
        rooms=rooms,
        squares=squares,
        doors=doors,
        passages=passages,
        starts=starts,
        bonus_squares=frozenset(_square(cell) for cell, mark in marks.items() if mark == "?"),
        neighbours=_both_ways([*rooms, *squares], doorways + corridors),
        shortcuts=_both_ways([*rooms, *squares], [*passages, *shared]),
    )


def _square(cell: Cell) -> Place:
    return f"{cell[0]},{cell[1]}"


def _place_at(cell: Cell, marks: Mapping[Cell, str], plan: Mapping[str, Any]) -> Place | None:
    mark = marks[cell]
    if mark in ARROWS:
        dx, dy = ARROWS[mark]
        mark = marks.get((cell[0] - dx, cell[1] - dy), "#")
        _require("door", mark in plan["rooms"], square=_square(cell))
    if mark in plan["rooms"]:
        return str(plan["rooms"][mark])
    _require("mark", mark in ".?#" or mark in plan["starts"], mark=mark, square=_square(cell))
    return None if mark == "#" else _square(cell)


def _door(cell: Cell, way: Cell, places: Mapping[Cell, Place]) -> Door:
    outside = (cell[0] + way[0], cell[1] + way[1])
    _require("door", places.get(outside) not in (None, places[cell]), square=_square(cell))
    return Door(places[cell], cell, outside, places[outside])


def _both_ways(places: list[Place], pairs: list[tuple[Place, Place]]) -> dict[Place, tuple[Place, ...]]:
    joined: dict[Place, tuple[Place, ...]] = dict.fromkeys(places, ())
    for one, other in pairs:
        joined[one] += (other,)
        joined[other] += (one,)
    return joined


def _require(key: str, holds: bool, **values: object) -> None:
    if not holds:
        raise Problem(SETUP.message(f"map.{key}", **values))


BOARD = read_board(Path(__file__).with_name("mansion.toml").read_text(encoding="utf-8"))
