import json
from cmath import phase
from pathlib import Path

import pytest

from games.cluedo import board
from games.cluedo.board import BOARD, read_board
from games.cluedo.cards import ROOMS
from games.cluedo.walking import shortest_paths, steps_between
from games.errors import Problem

MAP = Path(board.__file__).with_name("mansion.toml").read_text(encoding="utf-8")


def test_every_place_can_be_walked_to_from_every_room():
    assert (BOARD.width, BOARD.height) == (24, 25)
    for room in BOARD.rooms:
        assert set(shortest_paths(room)) == {*BOARD.rooms, *BOARD.squares}


def test_the_rooms_run_clockwise_round_the_centre():
    def bearing(room):
        middle = sum(complex(x - 11.5, y - 12) for x, y in BOARD.rooms[room]) / len(BOARD.rooms[room])
        return (phase(middle * 1j) + 0.2) % 6.2832

    order = "hall lounge dining_room kitchen ballroom conservatory billiard_room library study"
    assert " ".join(sorted(ROOMS, key=bearing)) == order


def test_each_room_is_in_one_piece():
    for cells in BOARD.rooms.values():
        reached = [cells[0]]
        for x, y in reached:
            reached += [c for c in cells if abs(c[0] - x) + abs(c[1] - y) == 1 and c not in reached]
        assert len(reached) == len(cells) >= 25


def test_corridors_are_at_least_two_squares_wide():
    floor = set(BOARD.squares.values())
    for place, (x, y) in BOARD.squares.items():
        blocks = [{(x + dx, y), (x, y + dy), (x + dx, y + dy)} for dx in (-1, 1) for dy in (-1, 1)]
        assert place in BOARD.starts.values() or any(block <= floor for block in blocks), place


def test_the_starts_are_fair():
    steps = [sorted(steps_between(start, room) for room in ROOMS) for start in BOARD.starts.values()]
    assert [each[0] for each in steps] == [7] * 6
    assert all(each[1] <= 9 and each[2] <= 11 for each in steps)
    means = [sum(each) / 9 for each in steps]
    assert max(means) - min(means) < 3


def test_an_unplayed_suspect_stands_in_nobodys_way():
    assert all(len(BOARD.neighbours[start]) == 1 for start in BOARD.starts.values())


def test_every_room_has_another_within_an_average_roll_or_a_passage():
    for room in ROOMS:
        assert any(steps_between(room, other) <= 7 for other in ROOMS if other != room)
    assert [(door.room, door.to) for door in BOARD.doors if door.to in ROOMS] == [
        ("library", "billiard_room")
    ]


def test_the_drawing_is_plain_json():
    plain = BOARD.to_dict()
    assert json.loads(json.dumps(plain)) == plain
    assert len(plain["bonus_squares"]) == 6


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("5 . . .", "5 . .", "ragged"),
        ("5 . . .", "5 . ! .", "mark"),
        ("5 . . .", "5 . > .", "door"),
        ("S S S S S v S", "S S S S S > S", "door"),
        ("5 . . .", ". . . .", "missing"),
    ],
)
def test_a_slip_in_the_map_is_named(old, new, key):
    with pytest.raises(Problem) as problem:
        read_board(MAP.replace(old, new))
    assert problem.value.reason.key == f"map.{key}"
    assert problem.value.message("en") != problem.value.message("ru")
