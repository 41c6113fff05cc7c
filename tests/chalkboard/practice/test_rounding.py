from fractions import Fraction
from itertools import combinations

from chalkboard.practice.rounding import agrees, apart, roughest


def test_values_are_apart_when_neither_is_taken_for_the_roughest_form_of_the_other():
    """They crowd round 0.1, 1 and 10, where two figures say least."""
    values = [Fraction(n, 1000) * scale for n in range(86, 125) for scale in (-1, 1, 10, 100)]
    for one, other in combinations([0, *values], 2):
        assert apart(one, other) == (not agrees(one, roughest(other)) and not agrees(other, roughest(one)))
