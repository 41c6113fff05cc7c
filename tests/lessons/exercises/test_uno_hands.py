"""Notebook 4's checks, tried on answers written as learners write them."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb, prod
from statistics import mean

import numpy as np
import pytest

from games.uno.cards import card, deck
from lessons.exercises.exercise import check
from lessons.exercises.uno_hands import WORKBOOK

DECK = deck()
EXERCISES = {exercise.id: exercise for exercise in WORKBOOK.exercises}


def verdict(name, function):
    return check(EXERCISES[name], function, WORKBOOK.words)


def wild(c):
    return c.startswith("wild")


def misses(bad, total, size):
    """Card by card, where the key uses combinations."""
    return prod((bad - n) / (total - n) for n in range(size))


def fits(top, pile):
    return len([c for c in pile if wild(c) or set(c.split("-")) & set(top.split("-"))])


def simulation(deal, score=lambda hand: any(map(wild, hand)), seed=0):
    def simulate(pile, size, trials):
        rng = random.Random(seed)
        return sum(score(deal(rng, pile, size)) for _ in range(trials)) / trials

    return simulate


def by_shuffling(rng, pile, size):
    rng.shuffle(pile)
    return pile[:size]


def exactly(k, size):
    """Choose the places of the wilds in the deck, where the key chooses the cards of the hand."""
    return comb(size, k) * comb(108 - size, 8 - k) / comb(108, 8) if k <= 8 else 0


def draws(good, total):
    return sum(misses(total - good, total, n) for n in range(total - good + 1))


def all_colors(size):
    splits = (split for split in product(range(1, size - 2), repeat=4) if sum(split) <= size)
    return sum(prod(comb(25, n) for n in s) * comb(8, size - sum(s)) for s in splits) / comb(108, size)


def at_least(pile, size, goal):
    @cache
    def ways(start, left, needed):
        if left == 0 or start == len(pile):
            return left == 0 and needed <= 0
        return ways(start + 1, left, needed) + ways(start + 1, left - 1, max(needed - pile[start].points, 0))

    return ways(0, size, goal) / comb(len(pile), size)


def inclusion(size, terms=5, of_color=25):
    return sum((-1) ** n * comb(4, n) * misses(108 - of_color * n, 108, size) for n in range(terms))


RIGHT = [
    ("rank", lambda rank, pile: Counter(c.rank for c in pile)[rank] / len(pile)),
    ("rank", lambda rank, pile: np.mean([c.rank == rank for c in pile], dtype=np.float32)),
    ("rank", lambda rank, pile: f"{sum(c.rank == rank for c in pile)} из {len(pile)}"),
    ("fit", fits),
    ("fit", lambda top, pile: np.int64(fits(top, pile))),
    ("wild", lambda size: 1 - misses(100, 108, size)),
    ("wild", lambda size: round(1 - misses(100, 108, size), 2)),
    ("wild", lambda size: f"{1 - misses(100, 108, size):.1%}"),
    ("simulate", simulation(by_shuffling)),
    ("worth", lambda pile, size: mean(c.points for c in pile) * size),
    ("worth", lambda pile, size: round(mean(c.points for c in pile) * size, 1)),
    ("stuck", lambda top, size: misses(108 - fits(top, DECK), 107, size)),
    ("exactly", exactly),
    ("draws", draws),
    ("colors", all_colors),
    ("colors", inclusion),
    ("at_least", at_least),
]

WRONG = [
    ("rank", "count", lambda rank, pile: [c.rank for c in pile].count(rank)),
    ("rank", "whole_deck", lambda rank, pile: [c.rank for c in DECK].count(rank) / 108),
    ("rank", "fixed_total", lambda rank, pile: [c.rank for c in pile].count(rank) / 108),
    ("rank", "never_equal", lambda rank, pile: pile.count(int) / len(pile)),
    ("rank", "percent", lambda rank, pile: 100 * [c.rank for c in pile].count(rank) / len(pile)),
    ("fit", "twice", lambda t, pile: sum((c.color == t.color) + (c.rank == t.rank) + wild(c) for c in pile)),
    ("fit", "no_wilds", lambda top, pile: sum(c.color == top.color or c.rank == top.rank for c in pile)),
    ("fit", "share", lambda top, pile: fits(top, pile) / len(pile)),
    ("wild", "added", lambda size: size * 8 / 108),
    ("wild", "put_back", lambda size: 1 - (100 / 108) ** size),
    ("wild", "put_back", lambda size: round(1 - (100 / 108) ** size, 2)),
    ("wild", "opposite", lambda size: misses(100, 108, size)),
    ("wild", "exactly_one", lambda size: exactly(1, size)),
    ("wild", "constant", lambda size: 0.426),
    ("simulate", "put_back", simulation(lambda rng, pile, size: rng.choices(pile, k=size))),
    ("simulate", "cards_not_hands", simulation(random.Random.sample, lambda hand: sum(map(wild, hand)))),
    ("simulate", "whole_deck", simulation(lambda rng, pile, size: rng.sample(DECK, size))),
    ("simulate", "all_or_nothing", simulation(lambda rng, pile, size: pile[-size:])),
    ("worth", "one_card", lambda pile, size: mean(c.points for c in pile)),
    ("worth", "no_copies", lambda pile, size: size * mean(c.points for c in set(pile))),
    ("worth", "whole", lambda pile, size: size * sum(c.points for c in pile) // len(pile)),
    ("stuck", "top_in_deck", lambda top, size: misses(108 - fits(top, DECK), 108, size)),
    ("stuck", "put_back", lambda top, size: ((108 - fits(top, DECK)) / 107) ** size),
    ("stuck", "always_seven", lambda top, size: misses(69, 107, size)),
    ("exactly", "put_back", lambda k, n: comb(n, k) * (8 / 108) ** k * (100 / 108) ** (n - k)),
    ("exactly", "one_order", lambda k, n: misses(8, 108, k) * misses(100, 108 - k, n - k)),
    ("draws", "put_back", lambda good, total: total / good),
    ("draws", "last_left_out", lambda good, total: draws(good, total) - 1),
    ("colors", "independent", lambda size: (1 - misses(83, 108, size)) ** 4),
    ("colors", "overlaps", lambda size: inclusion(size, terms=2)),
    ("colors", "no_four", lambda size: inclusion(size, terms=4)),
    ("colors", "quarter", lambda size: inclusion(size, of_color=27)),
    ("at_least", "more_than", lambda pile, size, goal: at_least(pile, size, goal + 1)),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_another_right_answer_is_accepted(name, function):
    assert verdict(name, function).status == "right"


@pytest.mark.parametrize(("name", "mistake", "function"), WRONG)
def test_a_usual_mistake_is_named(name, mistake, function):
    found = verdict(name, function)
    assert (found.status, found.mistake) == ("wrong", mistake)


def test_every_exercise_is_tried_both_ways():
    assert {name for name, _ in RIGHT} == {name for name, _, _ in WRONG} == set(EXERCISES)


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_sound_simulation_passes_with_any_seed(seed):
    assert verdict("simulate", simulation(random.Random.sample, seed=seed)).status == "right"


def test_a_formula_is_not_a_simulation():
    found = verdict("simulate", EXERCISES["simulate"].key)
    assert (found.status, found.reasons[0].key) == ("wrong", "no_trials")


def test_the_keys_give_the_figures_of_the_lessons():
    key = {name: exercise.key for name, exercise in EXERCISES.items()}
    assert (key["rank"]("0", DECK), key["rank"]("7", DECK)) == (Fraction(4, 108), Fraction(8, 108))
    assert key["fit"](card("red-7"), DECK) == 38 + 1
    assert key["wild"](7) == 1 - Fraction(comb(100, 7), comb(108, 7))
    assert key["worth"](DECK, 7) == Fraction(2170, 27)
    assert round(key["stuck"](card("red-7"), 7), 3) == Fraction("0.041")


def test_the_figures_in_the_prose():
    assert (len(DECK), sum(c.rank.isdigit() for c in DECK), sum(map(wild, DECK))) == (108, 76, 8)
    assert [card(text).points for text in ("red-skip", "red-reverse", "red-draw2", "wild")] == [
        20,
        20,
        20,
        50,
    ]
    assert 13 * 8 < 108 < 14 * 8  # the guess passes 1 at 14 cards
    assert 27.5e9 < comb(108, 7) < 28e9
    assert 7.5 < comb(108, 7) / 1e6 / 3600 < 8
    assert at_least(DECK, 7, 81) < 1 / 2  # most hands are worth less than the average
    pairs = [a.points + b.points for a, b in combinations(DECK, 2)]
    assert Fraction(sum(pairs), len(pairs)) == EXERCISES["worth"].key(DECK, 2)
