"""The keys to the paper tasks, by counting or by hand."""

from fractions import Fraction as F
from itertools import product
from math import comb

import pytest

from app import LESSONS
from chalkboard.printing.tasks import figures


def of(id):
    return figures(next(lesson for lesson in LESSONS if lesson.id == id), "en")


BY_HAND = {
    "H4": {"chances": [F(5, 6), F(25, 36), F(125, 216), F(625, 1296)], "rare": 13},
    "H5": {"safe": [2, 3, 8], "chances": [F(4, 16), F(9, 25), F(64, 100)]},
    "U1": {"counts": [4, 8, 64, 24, 8], "missing": 4, "evened": F(8, 112)},
    "U2": {"fitting": ["green Skip", "red 5", "Wild"], "worth": [20, 5, 20, 9, 50], "total": 104},
    "U4": {
        "small_counts": [20, 1, 3],
        "small_share": F(1, 21),
        "small_cost": F(6 * 20, 21),
        "big_counts": [4, 5, 15],
        "big_share": F(5, 9),
        "big_cost": F(6 * 4, 9),
        "even": F(1, 10),
    },
    "U6": {"usual": 6, "quick": 3},
    "C1": {
        "counts": [4, 8, 12, 18, 64],
        "most": max(a * b * (21 - a - b) for a in range(21) for b in range(21)),
    },
    "C2": {
        "keys": "(1) the Fox shows Plum; (2) the Fox passes, and the Owl shows Wheelbarrow; "
        "(3) the Fox shows Hatbox or Study; (4) both pass"
    },
    "C3": {"ways": [5, 4, 3, 2, 1], "seven": F(21, 36), "likely": [7, 3]},
    "C4": {"keys": "(1) unknown; (2) sure; (3) unknown"},
    "C5": {"all": 6, "kept": 4, "plum_share": F(1, 2), "green_share": F(1, 4), "of_four": F(1, 3)},
    "C6": {"singly": F(135, 16), "by_halves": 4, "doubled": 5},
}


@pytest.mark.parametrize("id", BY_HAND)
def test_keys_worked_by_hand(id):
    found = of(id)
    assert {name: found[name] for name in BY_HAND[id]} == BY_HAND[id]


def test_the_square_that_is_clean_half_the_time():
    width = of("H5")["even"]
    assert (width - 2) ** 2 == pytest.approx(width**2 / 2)


def test_the_dice_race_by_counting_faults():
    tie = sum((comb(faults + 2, 2) * (2 / 3) ** 3 / 3**faults) ** 2 for faults in range(60))
    assert (of("H6")["dice_tie"], of("H6")["dice_wins"]) == pytest.approx((tie, (1 + tie) / 2))


def test_misses_by_combinations():
    stuck, found = [comb(69, n) / comb(107, n) for n in range(20)], of("U3")
    assert found["chances"] == [f"{chance:.1%}" for chance in stuck[1:8]]
    assert stuck[found["rare"]] < 0.01 < stuck[found["rare"] - 1]


def test_matches_by_listing_every_one():
    for name, faces in (("by_luck", (0, 1)), ("by_skill", (0, 1, 1))):
        wins = [sum(match) >= 8 for match in product(faces, repeat=10)]
        assert of("U5")[name] == F(sum(wins), len(wins))
