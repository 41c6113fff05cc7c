from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod
from random import Random
from statistics import mean, stdev

import pytest
from pytest import approx

from games.stats import STRICT_Z, Mean, Share, Z, at_least, difference, margin, student, verdict, wilson


def binomial(hits, trials, chance):
    return comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)


@pytest.mark.parametrize(("hits", "trials"), [(1, 10), (18, 30), (630, 1000)])
def test_each_end_of_wilsons_interval_is_one_margin_from_the_frequency(hits, trials):
    for end in wilson(hits, trials):
        assert abs(hits / trials - end) == approx(margin(end, trials))


def test_no_trials_rule_nothing_out():
    assert Share(0, 0).estimate() == (0, 0, 1)


def test_thirty_rounds_have_a_margin_of_eighteen_points():
    assert round(100 * margin(0.5, 30)) == 18


@pytest.mark.parametrize(
    ("z", "freedom", "tabled"), [(Z, 9, 2.262), (Z, 29, 2.045), (Z, 120, 1.980), (STRICT_Z, 29, 3.659)]
)
def test_students_factor_matches_the_printed_tables(z, freedom, tabled):
    assert student(z, freedom) == approx(tabled, abs=1e-3)


def test_a_mean_from_counts_is_the_mean_of_the_values():
    values = [10**9 + value for value in (3, 3, 4, 9, 20, 20, 20, 31, 40, 77)]
    estimate = Mean.of(Counter(values)).estimate()
    assert estimate.value == mean(values)
    assert estimate.margin == approx(2.262 * stdev(values) / 10**0.5, rel=1e-3)


def test_newcombes_worked_example():
    assert difference(Share(56, 70), Share(48, 80)) == approx((0.2, 0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize("chance", [0.25, 0.5])
def test_equal_chances_raise_false_alarms_as_rarely_as_is_claimed(chance):
    rates = Counter()
    for a in range(101):
        for b in range(101):
            rates[verdict(Share(a, 100), Share(b, 100))] += binomial(a, 100, chance) * binomial(
                b, 100, chance
            )
    assert 1 - rates["luck"] == approx(0.05, abs=0.008)
    assert rates["clear"] == approx(0.001, abs=0.0005)


def test_equal_lopsided_averages_raise_about_one_false_alarm_in_twenty():
    rng = Random(1)
    samples = [Mean.of(Counter(int(rng.expovariate(1 / 40)) for _ in range(30))) for _ in range(4000)]
    alarms = mean(verdict(a, b) != "luck" for a, b in zip(samples[::2], samples[1::2], strict=True))
    assert 0.025 < alarms < 0.06


def test_verdicts_against_a_known_chance():
    assert [verdict(Share(hits, 100), 0.5) for hits in (59, 60, 67, 33)] == [
        "luck",
        "likely",
        "clear",
        "clear",
    ]


def test_samples_that_never_vary():
    assert verdict(Mean.of({1: 30}), Mean.of({1: 30})) == verdict(Share(0, 30), Share(0, 30)) == "luck"


@pytest.mark.parametrize("hits", range(8))
def test_a_binomial_tail_adds_up_every_series_with_enough_hits(hits):
    chance = Fraction(2, 3)
    series = [each for each in product((chance, 1 - chance), repeat=6) if each.count(chance) >= hits]
    assert at_least(hits, 6, chance) == sum(map(prod, series))
    assert isinstance(at_least(hits, 6, chance), Fraction)
    assert at_least(hits, 6, 2 / 3) == approx(float(sum(map(prod, series))))
