"""The checks of notebooks 1, 2, 3 and 6, tried on answers written as learners write them."""

import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations, count, pairwise, product
from math import comb, log, prod, sqrt
from statistics import NormalDist, mean

import numpy as np
import pytest

from games.text import LANGUAGES
from lessons.exercises import throw_chances
from lessons.exercises.exercise import check
from lessons.exercises.tutor import WORKBOOKS
from lessons.exercises.yard import COURT

NOTEBOOKS = (1, 2, 3, 6)
COLORS = ["blue", "green", "yellow", "red"]


def verdict(notebook, name, function):
    book = WORKBOOKS[notebook]
    return check(next(e for e in book.exercises if e.id == name), function, book.words)


def simulated(trial, seed=0):
    """The average of `trial(rng, *arguments)`. The last argument is the number of trials."""

    def simulate(*case):
        rng = random.Random(seed)
        return sum(trial(rng, *case[:-1]) for _ in range(case[-1])) / case[-1]

    return simulate


def runs(series, pattern="0+|1+"):
    return [len(run) for run in re.findall(pattern, "".join(map(str, series)))]


def thrown(rng, p, n):
    return rng.choices([1, 0], [p, 1 - p], k=n)


def quota(p, n):
    return random.Random(1).sample([1] * round(p * n) + [0] * (n - round(p * n)), n)


def no_streak(p, n, length):
    """By where the first miss comes."""
    chances = [1.0] * length
    while len(chances) <= n:
        chances.append(sum(p**k * (1 - p) * chances[-1 - k] for k in range(length)))
    return chances[n]


def orders_with(series, compare):
    places = combinations(range(len(series)), sum(series))
    counts = [len(runs([int(n in hits) for n in range(len(series))])) for hits in places]
    return [compare(each, len(runs(series))) for each in counts]


def shuffling(compare):
    return lambda series, trials: mean(random.Random(2).choices(orders_with(series, compare), k=trials))


def followers(n):
    return [[b for a, b in pairwise(series) if a] for series in product((0, 1), repeat=n)]


def within(deviation, room=200):
    return 2 * NormalDist().cdf(room / deviation) - 1


def likelihood(throws, spread):
    chances = ((throw_chances(t.square, spread).clean, t.result) for t in throws)
    return prod(clean if result == "in" else 1 - clean for clean, result in chances)


def plausible(throws, spreads):
    scores = np.log([likelihood(throws, spread) for spread in spreads])
    return np.array(spreads)[scores >= scores.max() - 1.92]


def danger(square, spread, xs, ys):
    return np.array([[throw_chances(square, spread, [x, y])[3] for y in ys] for x in xs])


def short(by, squares=(9, 10)):
    return lambda n: np.array(COURT.centre(n)) - (0, by * (n in squares))


def failures(rng, success, cauldron):
    place = failed = 0
    while place < len(success):
        luck = rng.random()
        if luck < success[place]:
            place += 1
        else:
            failed += 1
            place -= place > 0 and luck > 1 - cauldron[place]
    return failed


def solved(success, cauldron):
    """One equation for each class, solved all at once."""
    matrix = np.zeros((len(success), len(success) + 1))
    for n, (p, fall) in enumerate(zip(success, cauldron, strict=True)):
        matrix[n, n] += p + fall
        matrix[n, n + 1] -= p
        matrix[n, max(n - 1, 0)] -= fall
    return 1 + np.linalg.solve(matrix[:, :-1], 1 - np.array(success))[0]


def seats(success, cauldron, players):
    """Follow the number of failures, an attempt at a time."""
    where, lengths = [1.0] + [0.0] * len(success), []
    for _ in range(200):
        later = [0.0] * len(where)
        for n, (p, fall) in enumerate(zip(success, cauldron, strict=True)):
            where[n + 1] += where[n] * p
            later[n] += where[n] * (1 - p - fall)
            later[max(n - 1, 0)] += where[n] * fall
        lengths.append(where[-1])
        where = later
    wins, going = [0.0] * players, [1.0] * players
    for chance, seat in product(lengths, range(players)):
        wins[seat] += chance * prod(going[:seat] + going[seat + 1 :])
        going[seat] -= chance
    return tuple(wins)


def race(p, first, second):
    @cache
    def wins(mine, theirs):
        """For the player to move. Two failures in a row bring back the same position."""
        if not mine:
            return 1
        reply = wins(theirs - 1, mine)
        return (p * wins(mine - 1, theirs) + (1 - p) * (1 - p * reply - (1 - p))) / (1 - (1 - p) ** 2)

    return wins(first, second)


def tail(wins, rounds, p=0.5):
    return reduce(np.convolve, [[1 - p, p]] * rounds)[wins:].sum()


def interval(z):
    return lambda w, n: [w / n + sign * z * sqrt(w * (n - w) / n**3) for sign in (-1, 1)]


def held(hand):
    return Counter(c.color for c in hand)


def peeking(every):
    def simulate(rounds, trials):
        n = np.arange(1, rounds + 1)
        shares = np.random.default_rng(3).integers(2, size=(trials, rounds)).cumsum(axis=1) / n
        return (shares > 0.5 + 0.98 / np.sqrt(n))[:, (every or rounds) - 1 :: every or 1].any(axis=1).mean()

    return simulate


RIGHT = [
    (1, "frequency", lambda series: f"{series.count(1)}/{len(series)}"),
    (1, "thrower", lambda p, n: np.random.default_rng(5).random(n) < p),
    (1, "thrower", lambda p, n: tuple(thrown(random.Random(7), p, n))),
    (1, "perfect", lambda p, n: round(prod([p] * n), 3)),
    (1, "longest", lambda series: max(runs(series))),
    (1, "simulate", simulated(lambda rng, p, n, length: max(runs(thrown(rng, p, n))) >= length)),
    (1, "runs", lambda p, n: n - (n - 1) * (p**2 + (1 - p) ** 2)),
    (1, "shuffle", shuffling(int.__le__)),
    (1, "streak", lambda p, n, length: 1 - no_streak(p, n, length)),
    (1, "hot_hand", lambda n: mean(mean(after) for after in followers(n) if after)),
    (2, "dropped", lambda side, stone: 1 - Fraction(2 * side * stone - stone**2, side**2)),
    (2, "hit_rate", lambda throws, n: np.mean([t.result == "in" for t in throws if t.square == n])),
    (2, "both_ways", lambda across, along: f"{within(across) * within(along):.1%}"),
    (2, "simulate", simulated(lambda rng, *sizes: all(-200 < rng.normalvariate(0, s) < 200 for s in sizes))),
    (2, "fit", lambda throws, spreads: spreads[np.argmax([likelihood(throws, s) for s in spreads])]),
    (2, "interval", lambda throws, spreads: plausible(throws, spreads)[[0, -1]]),
    (2, "heat", lambda *case: danger(*case).T),
    (2, "lost", lambda clean, fall, setback: 1 / clean - 1 + setback * fall / clean),
    (2, "aim", short(60)),
    (2, "aim", short(90.5)),
    (3, "wait", lambda p, n: (1 - p) ** (n - 1) - (1 - p) ** n),
    (3, "attempts", lambda success: sum((1 - p) ** n for p in success for n in range(200))),
    (3, "turns", lambda success: round(solved(success, [0] * len(success)), 1)),
    (3, "simulate", simulated(lambda *case: failures(*case) + 1)),
    (3, "step", np.matmul),
    (3, "cauldron", solved),
    (3, "first", lambda lengths: sum(a * b for n, a in enumerate(lengths) for b in lengths[n:])),
    (3, "seats", seats),
    (3, "seats", lambda *case: [round(chance, 3) for chance in seats(*case)]),
    (3, "handicap", lambda p, classes, start: race(p, classes, classes - start)),
    (6, "color", lambda hand: max(COLORS, key=held(hand).__getitem__)),
    (
        6,
        "card",
        lambda cards, hand: str(sorted(cards, key=lambda c: (bool(c.color), held(hand)[c.color]))[-1]),
    ),
    (6, "luck", tail),
    (6, "simulate", simulated(lambda rng, p, wins, rounds: sum(thrown(rng, p, rounds)) >= wins)),
    (6, "interval", interval(NormalDist().inv_cdf(0.975))),
    (6, "interval", lambda wins, rounds: [f"{end:.1%}" for end in interval(1.96)(wins, rounds)]),
    (6, "needed", lambda margin: next(n for n in count(1) if 1.96 * sqrt(0.25 / n) <= margin)),
    (6, "many", lambda bots, *score: sum(tail(*score) * (1 - tail(*score)) ** n for n in range(bots))),
    (6, "power", lambda p, n: tail(next(k for k in count(n // 2) if tail(k, n) <= 0.05), n, p)),
    (6, "peeking", peeking(10)),
]

WRONG = [
    (1, "frequency", "count", lambda series: series.count(1)),
    (1, "frequency", "opposite", lambda series: series.count(0) / len(series)),
    (1, "thrower", "not_series", lambda p, n: sum(thrown(random.Random(1), p, n))),
    (1, "thrower", "length", lambda p, n: [1]),
    (1, "thrower", "one_draw", lambda p, n: thrown(random.Random(1), p, 1) * n),
    (1, "thrower", "backwards", lambda p, n: thrown(random.Random(1), 1 - p, n)),
    (1, "thrower", "fair", lambda p, n: thrown(random.Random(1), 0.5, n)),
    (1, "thrower", "rate", lambda p, n: thrown(random.Random(1), p / 100, n)),
    (1, "thrower", "quota", quota),
    (1, "thrower", "memory", lambda p, n: sorted(thrown(random.Random(1), p, n))),
    (1, "perfect", "subtracted", lambda p, n: 1 - n + n * p),
    (1, "longest", "hits_only", lambda series: max(runs(series, "1*"))),
    (1, "longest", "last_forgotten", lambda series: max([0, *runs(series)[:-1]])),
    (1, "longest", "no_reset", lambda series: 1 + sum(a == b for a, b in pairwise(series))),
    (1, "simulate", "longer", simulated(lambda rng, p, n, length: max(runs(thrown(rng, p, n))) > length)),
    (1, "runs", "gaps", lambda p, n: 1 + 2 * n * p * (1 - p)),
    (1, "shuffle", "fewer", shuffling(int.__lt__)),
    (1, "streak", "added", lambda p, n, length: sum(p**length for _ in range(n - length + 1))),
    (1, "hot_hand", "pooled", lambda n: mean(throw for after in followers(n) for throw in after)),
    (2, "dropped", "radius", lambda side, stone: (side - 2 * stone) ** 2 / side**2),
    (2, "hit_rate", "all_throws", lambda ts, n: mean(t.result == "in" and t.square == n for t in ts)),
    (2, "both_ways", "added", lambda across, along: within(across) + within(along)),
    (2, "simulate", "no_abs", simulated(lambda rng, *sizes: all(rng.gauss(0, s) < 200 for s in sizes))),
    (2, "fit", "score", lambda throws, spreads: max(log(likelihood(throws, s)) for s in spreads)),
    (2, "interval", "whole_list", plausible),
    (2, "heat", "flipped", danger),
    (2, "lost", "throws", lambda clean, fall, setback: 1 / clean + setback * fall / clean),
    (2, "aim", "middle", short(0)),
    (2, "aim", "beyond", short(-60)),
    (2, "aim", "costly", short(150, range(11))),
    (2, "aim", "outside", lambda square: (0, -60)),
    (2, "aim", "not_a_point", lambda square: 60),
    (3, "wait", "extra_failure", lambda p, n: p * (1 - p) ** n),
    (3, "attempts", "averaged", lambda success: len(success) / mean(success)),
    (3, "turns", "no_last", lambda success: sum((1 - p) / p for p in success)),
    (3, "simulate", "no_last", simulated(failures)),
    (3, "simulate", "formula", lambda success, cauldron, trials: solved(success, cauldron)),
    (3, "step", "flipped", lambda where, table: np.matmul(table, where)),
    (3, "cauldron", "ignored", lambda success, cauldron: solved(success, [0] * len(success))),
    (3, "first", "no_ties", lambda lengths: sum(a * b for a, b in combinations(lengths, 2))),
    (3, "seats", "reversed", lambda *case: seats(*case)[::-1]),
    (3, "handicap", "wrong_player", lambda p, classes, start: race(p, classes - start, classes)),
    (6, "color", "not_a_color", lambda hand: held(hand).most_common(1)[0][0]),
    (6, "color", "not_most", lambda hand: hand[0].color),
    (6, "card", "wild", lambda cards, hand: max(cards, key=lambda c: held(hand)[c.color])),
    (6, "card", "not_most", lambda cards, hand: max(cards, key=lambda c: held(cards)[c.color])),
    (6, "card", "not_playable", lambda cards, hand: hand[-1]),
    (6, "luck", "exactly", lambda wins, rounds: comb(rounds, wins) * 0.5**rounds),
    (6, "simulate", "more", simulated(lambda rng, p, wins, rounds: sum(thrown(rng, p, rounds)) > wins)),
    (6, "interval", "no_factor", interval(1)),
    (6, "needed", "rounded_down", lambda margin: int(0.9604 / margin**2)),
    (6, "many", "added", lambda bots, wins, rounds: bots * tail(wins, rounds)),
    (6, "power", "majority", lambda p, rounds: tail(rounds // 2 + 1, rounds, p)),
    (6, "peeking", "at_the_end", peeking(None)),
    (6, "peeking", "every_round", peeking(1)),
]


@pytest.mark.parametrize(("notebook", "name", "function"), RIGHT)
def test_another_right_answer_is_accepted(notebook, name, function):
    found = verdict(notebook, name, function)
    assert found.status == "right", [reason.text("en") for reason in found.reasons]


@pytest.mark.parametrize(("notebook", "name", "mistake", "function"), WRONG)
def test_a_usual_mistake_is_named_in_both_languages(notebook, name, mistake, function):
    found = verdict(notebook, name, function)
    assert (found.status, found.mistake) == ("wrong", mistake)
    assert len({found.reasons[-1].text(lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_every_exercise_is_tried_both_ways():
    every = {(n, exercise.id) for n in NOTEBOOKS for exercise in WORKBOOKS[n].exercises}
    assert {row[:2] for row in RIGHT} == {row[:2] for row in WRONG} == every


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_sound_simulation_passes_with_any_seed(seed):
    assert verdict(1, "thrower", lambda p, n: thrown(random.Random(seed), p, n)).status == "right"
    assert verdict(3, "simulate", simulated(lambda *case: failures(*case) + 1, seed)).status == "right"


@pytest.mark.parametrize("answer", [0.5, "many", [], [0.5], [0.1, 0.2, 0.3], [[None]], {1: 2}, count()])
def test_an_answer_of_the_wrong_shape_is_refused_in_words(answer):
    for notebook, name in ((6, "interval"), (2, "aim"), (1, "thrower"), (6, "card"), (6, "color")):
        found = verdict(notebook, name, lambda *case: answer)
        assert found.status == "wrong"
        assert all(reason.text(lang) for reason in found.reasons for lang in LANGUAGES)
