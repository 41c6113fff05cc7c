"""What a learner's function returned: which number it is, and whether that is the one wanted."""

from __future__ import annotations

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import isclose, sqrt
from numbers import Rational, Real

from chalkboard import typed
from games.errors import Problem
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
        return _in_text(value)
    return None


def _in_text(text: str) -> Answer | None:
    """Here "80" is never 80%, and "1,240" and "1.240" are decimals, in whichever language they were typed."""
    for chance in (True, False):
        with suppress(Problem):
            reading = typed.read(text, chance=chance, lang="ru" if "," in text else "en")[0]
            value = reading.value * 100 if reading.sign_implied else reading.value
            return value if reading.places is None else float(value)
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
