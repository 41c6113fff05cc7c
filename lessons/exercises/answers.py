"""What a learner's function returned: which number it is, and whether that is the one wanted."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from math import isclose, sqrt
from numbers import Rational, Real

from games.text import rounded

Answer = Fraction | float  # a Fraction claims to be exact; a float may have been rounded

# A sound simulation strays further than this less than once in a million checks.
STANDARD_ERRORS = 5.5


def read(value: object) -> Answer | None:
    """The number in `value`: any of Python's or NumPy's kinds, or text such as "1/4" or "25%"."""
    if isinstance(value, bool):
        return None
    if isinstance(value, Rational):
        exact = Fraction(int(value.numerator), int(value.denominator))
        return exact if abs(exact) < 10**100 else None
    if isinstance(value, Real | Decimal):
        return float(value) if abs(float(value)) < 1e100 else None
    if isinstance(value, str):
        from lessons.player.numbers import readings  # the player is slow to import, and text is rare

        # Here "3/4" is never 3, and "80" never 80%. Of two readings of "1,240", the last is the decimal.
        counts, chances = readings(value, chance=False), readings(value, chance=True)
        found = [number for number in counts if number in chances] or counts or chances
        return float(found[-1]) if found else None
    return None


def agrees(answer: Answer, wanted: Fraction | float, places: int | None) -> bool:
    """Whether `answer` is `wanted`, or a decimal that rounds it rightly to `places` places or more."""
    if isclose(answer, wanted, rel_tol=1e-6, abs_tol=1e-12):
        return True
    if isinstance(answer, Fraction) or places is None:
        return False
    # An exact half may go either way: Python's round() and school disagree about it.
    roundings = (r for n in range(places, 12) for r in (rounded(wanted, n), round(float(wanted), n)))
    return any(isclose(answer, rounding, rel_tol=1e-12) for rounding in roundings)


def could_be_frequency(answer: Answer, chance: Fraction | float, trials: int) -> bool:
    """Whether luck alone, or rounding to whole percentages, can explain the gap from `chance`."""
    p = float(chance)
    spread = sqrt(max(p * (1 - p), 0) / trials)
    return abs(float(answer) - p) <= STANDARD_ERRORS * spread + 0.005
