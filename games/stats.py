"""What a sample says about a chance or an average, and whether a difference could be luck.

Every interval here is built to hold the true value about 19 times in 20, provided that the trials
are independent and that their number was fixed before anyone looked.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb, hypot, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple, TypeVar

Z = NormalDist().inv_cdf(0.975)  # right 19 times in 20
STRICT_Z = NormalDist().inv_cdf(0.9995)  # right 999 times in 1,000

Verdict = Literal["luck", "likely", "clear"]
Number = TypeVar("Number", Fraction, float)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


def binomial(hits: Iterable[int], trials: int, chance: Number) -> Number:
    """The chance that the number of hits is one of `hits`. A `Fraction` gives an exact answer."""
    return sum((comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in hits), chance * 0)


def at_least(hits: int, trials: int, chance: Number) -> Number:
    """The binomial tail: the chance of so many hits, or more."""
    return binomial(range(hits, trials + 1), trials, chance)


def wilson(hits: int, trials: int, z: float = Z) -> tuple[float, float]:
    """Wilson's interval: every chance under which this many hits would be no surprise."""
    middle = hits + z**2 / 2
    reach = z * sqrt(hits * (trials - hits) / max(trials, 1) + z**2 / 4)
    low, high = (middle - reach) / (trials + z**2), (middle + reach) / (trials + z**2)
    return (low if hits else 0.0, high if hits < trials else 1.0)


def margin(chance: float, trials: int) -> float:
    """How far from a known chance the frequency stays, 19 times in 20."""
    return Z * sqrt(chance * (1 - chance) / trials)


@dataclass(frozen=True)
class Share:
    """So many hits in so many trials."""

    hits: int
    trials: int

    def estimate(self, z: float = Z) -> Estimate:
        return Estimate(self.hits / max(self.trials, 1), *wilson(self.hits, self.trials, z))


@dataclass(frozen=True)
class Mean:
    """Two or more whole numbers, kept as exact sums so that the order of adding cannot matter."""

    trials: int
    total: int
    squares: int

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> Mean:
        """From how many times each value came up."""
        return cls(*(sum(value**power * times for value, times in counts.items()) for power in range(3)))

    @property
    def spread(self) -> float:
        """The standard deviation."""
        return sqrt((self.trials * self.squares - self.total**2) / (self.trials * (self.trials - 1)))

    def estimate(self, z: float = Z) -> Estimate:
        """Student's interval. For lopsided values it is a little too narrow until trials are in hundreds."""
        value, reach = self.total / self.trials, student(z, self.trials - 1) * self.spread / sqrt(self.trials)
        return Estimate(value, value - reach, value + reach)


Sample = Share | Mean


def student(z: float, freedom: int) -> float:
    """What takes the place of `z` when the spread is itself estimated: Fisher's series, good from 9 up."""
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


def difference(first: Sample, second: Sample | float, z: float = Z) -> Estimate:
    """The first less the second: an independent sample, or a value known exactly.

    The two reaches add like the sides of a right-angled triangle. For shares this is Newcombe's interval.
    """
    a = first.estimate(z)
    b = second.estimate(z) if isinstance(second, Sample) else Estimate(second, second, second)
    gap = a.value - b.value
    return Estimate(
        gap, gap - hypot(a.value - a.low, b.high - b.value), gap + hypot(a.high - a.value, b.value - b.low)
    )


def verdict(first: Sample, second: Sample | float) -> Verdict:
    """Luck alone gives "likely" or "clear" about one time in 20, and "clear" about one in 1,000."""
    if difference(first, second).holds(0):
        return "luck"
    return "likely" if difference(first, second, STRICT_Z).holds(0) else "clear"
