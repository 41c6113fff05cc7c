"""How close is close enough: the exact value, or a right rounding to two significant figures or more."""

from __future__ import annotations

from fractions import Fraction
from itertools import count

from chalkboard.diagrams import Value
from chalkboard.typed import Reading
from games.text import rounded


def rounds_to(value: Value, reading: Reading) -> bool:
    """However few its digits."""
    places = reading.places
    return reading.value == value or (places is not None and rounded(value, places) == reading.value)


def agrees(value: Value, reading: Reading) -> bool:
    if reading.value == value:
        return True
    return rounds_to(value, reading) and _enough(reading.value, reading.places or 0)


def roughest(value: Value) -> Reading:
    """The shortest decimal that agrees with it."""
    forms = (Reading(Fraction(rounded(value, places)), places) for places in count())
    return next(form for form in forms if agrees(value, form))


def apart(one: Value, other: Value) -> bool:
    """Whether no answer could be taken for both."""
    low, high = sorted((one, other))
    if 9 * (high - low) > max(high, -low):  # rounding moves each by a nineteenth at most
        return True
    return not agrees(one, roughest(other)) and not agrees(other, roughest(one))


def _enough(value: Fraction, places: int) -> bool:
    return abs(value) * 10**places >= 10 and value != 1  # only the certain reads 100%
