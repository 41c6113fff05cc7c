"""The exercises of notebook 1: is my streak real?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby, pairwise, product
from math import comb
from random import Random

from games.errors import quoted
from games.text import Catalog
from lessons.exercises.answers import could_be_frequency
from lessons.exercises.exercise import Exercise, NoAnswer, Verdict, Workbook, call_text, returned
from lessons.exercises.judges import truth_in
from lessons.exercises.rows import items_in

Series = Sequence[int]  # 1 is a hit and 0 a miss


def _throws(p: float, n: int) -> list[int]:
    return Random(0).choices((1, 0), (p, 1 - p), k=n)


def _runs(series: Series, of: Series = (0, 1)) -> list[int]:
    return [len(list(run)) for result, run in groupby(series) if result in of]


@cache
def _chance_of_run(p: float, n: int, length: int, of: tuple[int, ...] = (0, 1)) -> float:
    """Follow the chance of each latest run, among the series that have no long one yet."""
    short = {(0, 0): 1.0}
    for _ in range(n):
        before, short = short, {}
        for (last, run), chance in before.items():
            for result, share in ((1, p), (0, 1 - p)):
                grown = (run + 1 if result == last else 1) if result in of else 0
                if grown < length:
                    short[result, grown] = short.get((result, grown), 0) + chance * share
    return 1 - sum(short.values())


def _few_runs(series: Series, more: int = 0) -> Fraction:
    """The share of the series' orders that have no more runs than it has, give or take `more`."""
    hits, misses, most = sum(series), len(series) - sum(series), len(_runs(series)) + more
    orders = sum(
        comb(hits - 1, a - 1) * comb(misses - 1, b - 1)  # a runs of hits and b of misses, in turn
        for a in range(1, hits + 1)
        for b in (a - 1, a, a, a + 1)
        if b >= 1 and a + b <= most
    )
    return Fraction(orders, comb(len(series), hits))


@cache
def _after_a_hit(n: int, blanks: bool = False) -> Fraction:
    """With `blanks`, a series that has no throw after a hit counts as 0."""
    counts = Counter(
        (sum(a * b for a, b in pairwise(series)), sum(series[:-1])) for series in product((0, 1), repeat=n)
    )
    total = sum(Fraction(hits * times, tries) for (hits, tries), times in counts.items() if tries)
    return Fraction(total, 2**n if blanks else 2**n - 2)


def _judge_thrower(exercise: Exercise, function: object, words: Catalog) -> Verdict:
    thrown = []
    for p, n in exercise.cases:
        try:
            value = returned(exercise, function, (p, n))
        except NoAnswer as reason:
            return reason.verdict
        results = [truth_in(item) for item in items_in(value) or [None]]
        if None in results or len(results) != n:
            name = "not_series" if None in results else "length"
            call = call_text(function, (p, n))
            why = words.message(f"thrower.mistake.{name}", call=call, answer=quoted(value))
            return Verdict("wrong", (why,), name)
        thrown.append((p, [int(bool(result)) for result in results]))
    if fault := _throwers_fault(thrown[1:]):
        return Verdict("wrong", (words.message(f"thrower.mistake.{fault}"),), fault)
    return Verdict("right", (words.message("thrower.right"),))


def _throwers_fault(thrown: list[tuple[float, list[int]]]) -> str | None:
    def near(results: Series, chance: float) -> bool:
        return could_be_frequency(sum(results) / len(results), chance, len(results))

    def twins(series: Series) -> list[int]:
        return [a == b for a, b in zip(series[::2], series[1::2], strict=True)]

    if all(len(set(series)) == 1 for _, series in thrown):
        return "one_draw"
    if not all(near(series, p) for p, series in thrown):
        if all(near(series, 1 - p) for p, series in thrown):
            return "backwards"
        return "fair" if all(near(series, 0.5) for _, series in thrown) else "rate"
    if all(abs(sum(series) - p * len(series)) < 1 for p, series in thrown):
        return "quota"
    return None if all(near(twins(series), p**2 + (1 - p) ** 2) for p, series in thrown) else "memory"


FREQUENCY = Exercise(
    "frequency",
    "chance",
    lambda series: Fraction(sum(series), len(series)),
    cases=(([1, 0, 1, 1],), ([0, 0, 1, 0, 0],), ([1, 1, 0, 1, 0, 1, 1, 1, 0, 1],), ([0, 0, 0],)),
    mistakes={
        "count": sum,
        "twenty": lambda series: Fraction(sum(series), 20),
        "odds": lambda series: Fraction(sum(series), series.count(0)),
    },
    core=True,
)

THROWER = Exercise(
    "thrower",
    "count",
    _throws,
    cases=((0.5, 5), (0.8, 6000), (0.3, 6000), (0.5, 6000), (0.6, 6000)),
    mistakes={
        "not_series": lambda p, n: sum(_throws(p, n)),
        "length": lambda p, n: _throws(p, 1),
        "one_draw": lambda p, n: _throws(p, 1) * n,
        "backwards": lambda p, n: _throws(1 - p, n),
        "fair": lambda p, n: _throws(0.5, n),
        "rate": lambda p, n: _throws(p / 100, n),
        "quota": lambda p, n: [throw < p * n for throw in range(n)],
        "memory": lambda p, n: sorted(_throws(p, n)),
    },
    core=True,
    seconds=10,
    judge=_judge_thrower,
)

PERFECT = Exercise(
    "perfect",
    "chance",
    lambda p, n: p**n,
    cases=((0.5, 3), (0.9, 2), (0.9, 10), (0.8, 1), (0.99, 100)),
    mistakes={
        "times": lambda p, n: p * n,
        "subtracted": lambda p, n: 1 - n * (1 - p),
        "one_throw": lambda p, n: p,
        "one_short": lambda p, n: p ** (n - 1),
        "any_hit": lambda p, n: 1 - (1 - p) ** n,
    },
    core=True,
)

LONGEST = Exercise(
    "longest",
    "count",
    lambda series: max(_runs(series)),
    cases=(
        ([0, 1, 1, 1, 0],),
        ([1, 0, 0, 0, 0, 1, 1, 0],),
        ([0, 0, 1, 1, 1],),
        ([1, 1, 0, 1, 1, 0, 1, 1, 0],),
        ([1, 0, 1, 0],),
        ([1, 1, 0, 1],),
        ([0, 0, 0],),
        ([1],),
    ),
    mistakes={
        "hits_only": lambda series: max(_runs(series, [1]), default=0),
        "last_forgotten": lambda series: max(_runs(series)[:-1], default=0),
        "last_forgotten_one": lambda series: max(_runs(series)[:-1], default=1),
        "last_only": lambda series: _runs(series)[-1],
        "pairs": lambda series: max(_runs(series)) - 1,
        "no_reset": lambda series: len(series) - len(_runs(series)) + 1,
    },
    core=True,
)

SIMULATE = Exercise(
    "simulate",
    "frequency",
    lambda p, n, length, trials: _chance_of_run(p, n, length),
    cases=((0.5, 10, 4, 3000), (0.8, 12, 6, 3000), (0.5, 20, 4, 3000)),
    mistakes={
        "longer": lambda p, n, length, trials: _chance_of_run(p, n, length + 1),
        "exactly": lambda p, n, k, trials: _chance_of_run(p, n, k) - _chance_of_run(p, n, k + 1),
        "hits_only": lambda p, n, length, trials: _chance_of_run(p, n, length, (1,)),
        "fair": lambda p, n, length, trials: _chance_of_run(0.5, n, length),
    },
    core=True,
    seconds=20,
)

RUNS = Exercise(
    "runs",
    "mean",
    lambda p, n: 1 + (n - 1) * 2 * p * (1 - p),
    cases=((0.5, 2), (0.5, 20), (0.8, 20), (1, 7), (0.3, 1000)),
    mistakes={
        "changes": lambda p, n: (n - 1) * 2 * p * (1 - p),
        "gaps": lambda p, n: 1 + n * 2 * p * (1 - p),
        "one_way": lambda p, n: 1 + (n - 1) * p * (1 - p),
        "fair": lambda p, n: (n + 1) / 2,
    },
)

SHUFFLE = Exercise(
    "shuffle",
    "frequency",
    lambda series, trials: _few_runs(series),
    cases=(
        ([1, 1, 0, 0, 1, 0, 0, 1], 3000),
        ([1, 1, 1, 1, 0, 0, 1, 1, 1, 1], 3000),
        ([1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 0], 3000),
    ),
    mistakes={
        "fewer": lambda series, trials: _few_runs(series, -1),
        "more": lambda series, trials: 1 - _few_runs(series, -1),
        "equal": lambda series, trials: _few_runs(series) - _few_runs(series, -1),
        "itself": lambda series, trials: 1,
    },
    seconds=20,
)

STREAK = Exercise(
    "streak",
    "chance",
    lambda p, n, length: _chance_of_run(p, n, length, (1,)),
    cases=((0.5, 3, 2), (0.9, 4, 4), (0.5, 10, 3), (0.7, 12, 5), (0.8, 100, 15)),
    mistakes={
        "one_place": lambda p, n, length: p**length,
        "added": lambda p, n, length: (n - length + 1) * p**length,
        "independent": lambda p, n, length: 1 - (1 - p**length) ** (n - length + 1),
        "misses_too": _chance_of_run,
    },
)

HOT_HAND = Exercise(
    "hot_hand",
    "chance",
    _after_a_hit,
    cases=((3,), (2,), (4,), (6,), (10,)),
    mistakes={"pooled": lambda n: Fraction(1, 2), "blanks": lambda n: _after_a_hit(n, blanks=True)},
    seconds=10,
)

WORKBOOK = Workbook(
    Catalog(__file__, "streaks"),
    (FREQUENCY, THROWER, PERFECT, LONGEST, SIMULATE, RUNS, SHUFFLE, STREAK, HOT_HAND),
)
