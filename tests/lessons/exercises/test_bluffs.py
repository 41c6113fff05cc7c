"""Notebook 5's checks, tried on answers written as learners write them."""

from math import prod
from random import Random

import pytest

from lessons.exercises.bluffs import WORKBOOK
from tests.lessons.exercises.trying import names, outcome


def no_red(size, red=24, total=106):
    """Card by card, where the key uses combinations."""
    return prod((total - red - n) / (total - n) for n in range(size))


def guilty(size, rate, red=24, total=106):
    """By odds, where the key uses a table."""
    odds = (1 / no_red(size, red, total) - 1) * rate
    return odds / (1 + odds)


def simulation(seed, among_plays=True):
    def simulate(size, rate, trials):
        rng = Random(seed)
        reds = [min(rng.sample(range(106), size)) < 24 for _ in range(trials)]
        played = [red for red in reds if not red or rng.random() < rate]
        return sum(played) / (len(played) if among_plays else trials)

    return simulate


def by_halving(size, goal=1 / 3):
    low, high = 0, 2
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if guilty(size, middle) < goal else (low, middle)
    return low


def weight(rate, seen, chance=guilty):
    return prod(abs((not bluff) - chance(size, rate)) for size, bluff in seen)


def bold(seen, chance=guilty):
    return 1 / (1 + weight(0.1, seen, chance) / weight(0.5, seen, chance))


def next_bluff(rates, seen, size):
    return sum(weight(r, [*seen, (size, True)]) for r in rates) / sum(weight(r, seen) for r in rates)


RIGHT = [
    ("holds", lambda size: 1 - no_red(size)),
    ("holds", lambda size: f"{1 - no_red(size):.0%}"),
    ("share", lambda honest, holding, rate: 1 - honest / (honest + holding * rate)),
    ("guilty", guilty),
    ("guilty", lambda size, rate: round(guilty(size, rate), 3)),
    *(("simulate", simulation(seed)) for seed in range(3)),
    ("saved", lambda p: 4 * p - 2 * (1 - p)),
    ("smallest", lambda rate: 1 + sum(guilty(size, rate) <= 1 / 3 for size in range(1, 50))),
    ("my_hand", lambda mine, my_red, size: guilty(size, 0.25, 24 - my_red, 106 - mine)),
    ("safe_rate", by_halving),
    ("bold", bold),
    ("next", next_bluff),
]

WRONG = [
    ("holds", "put_back", lambda size: 1 - (82 / 106) ** size),
    ("holds", "opposite", no_red),
    ("share", "all_hands", lambda honest, holding, rate: rate * holding / (honest + holding)),
    ("guilty", "no_division", lambda size, rate: (1 - no_red(size)) * rate),
    ("guilty", "quarter", lambda size, rate: guilty(size, 1 / 4)),
    ("simulate", "all_deals", simulation(0, among_plays=False)),
    ("simulate", None, lambda size, rate, trials: guilty(size, rate)),  # a formula is not a simulation
    ("saved", "cost", lambda p: 6 - 6 * p),
    ("smallest", "half", lambda rate: min(size for size in range(1, 50) if guilty(size, rate) > 0.5)),
    ("my_hand", "same_total", lambda mine, my_red, size: guilty(size, 0.25, 24 - my_red)),
    ("safe_rate", "half", lambda size: by_halving(size, 1 / 2)),
    ("bold", "rate", lambda seen: bold(seen, lambda size, rate: rate)),
    ("next", "no_update", lambda rates, seen, size: next_bluff(rates, [], size)),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_another_right_answer_is_accepted(name, function):
    assert outcome(WORKBOOK, name, function) == ("right", None)


@pytest.mark.parametrize(("name", "mistake", "function"), WRONG)
def test_a_usual_mistake_is_named(name, mistake, function):
    assert outcome(WORKBOOK, name, function) == ("wrong", mistake)


def test_every_exercise_is_tried_both_ways():
    assert {name for name, _ in RIGHT} == {name for name, _, _ in WRONG} == names(WORKBOOK)


def test_the_figures_in_the_prose():
    assert (round(guilty(1, 0.25), 3), round(guilty(6, 0.25), 3)) == (0.068, 0.492)
    assert round(1 - no_red(6), 1) == 0.8
    assert guilty(4, 0.25) < 1 / 3 < guilty(5, 0.25)
    assert 1 / 3 < guilty(10, 0.05) < 1 / 2  # honest hands of ten still outnumber the bluffs
    assert guilty(2, 0.25, red=2, total=6) == pytest.approx(9 / 33)
