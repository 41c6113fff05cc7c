"""How a person's sense of time becomes the `timing` of their moves, and what their moves say about it.

`hop_timing` and `swing` score a press as the table's script does (lessons/hopscotch/table/beat.js).
A *hand* is a guess at a person: their presses miss the right moment by a normal error of a certain spread,
and a certain share of them come at any moment at all. The hands, and how likely each is at first, were chosen
to cover everyone from a drummer to someone who does not look. They were not measured on children.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import lgamma, pi, sin
from statistics import NormalDist

import numpy as np

from games.hopscotch.courts import Point
from games.hopscotch.race import Array
from games.hopscotch.skill import PERFECT, PLAIN

BEAT_MS, SWING_MS = 600, 2800  # in a usual class
PERFECT_MS, POINTS_PER_MS, DAWDLED = 55, 0.42, 80
SWING, WORST_THROW = Point(70, 300), 25

SPREADS_MS = {30: 1, 45: 2, 65: 3, 90: 3, 120: 3, 160: 2, 220: 2, 400: 1}  # each with its first weight
LAPSES = (0.01, 0.1)
MARKS = np.arange(0, PERFECT + 1, 10)  # a timing is shared between the two marks beside it
ERRORS_TRIED = 200


def hop_timing(elapsed: float, beat: int = BEAT_MS) -> int:
    """For a hop made `elapsed` ms after the one before."""
    beats = max(1, round(elapsed / beat))
    score = PERFECT - max(0, abs(elapsed - beats * beat) - PERFECT_MS) * POINTS_PER_MS
    return round(max(0, min(score, DAWDLED if beats > 1 else PERFECT)))


def swing(elapsed: float, period: int = SWING_MS) -> tuple[Point, int]:
    """Where the sight is, from the aim, and the timing of a throw made then. It starts on the near side."""
    phase = elapsed / period % 1
    out = abs(4 * phase - 2) - 1  # from 1 to -1 and back, at an even speed
    offset = Point(round(SWING.x * sin(4 * pi * phase)), -round(SWING.y * out))
    return offset, round(PERFECT - (PERFECT - WORST_THROW) * abs(out))


def sights(timing: int) -> set[Point]:
    """The places of the sight, from the aim, that give a throw this timing."""
    late = min(1, (PERFECT - timing) / (PERFECT - WORST_THROW)) * SWING_MS / 4
    x, y = swing(SWING_MS / 4 + late)[0]
    return {Point(across, along) for across in (x, -x) for along in (y, -y)}


def tally(timings: Sequence[int]) -> Array:
    """How many of these timings are at each mark."""
    counts: Array = np.maximum(0, 1 - abs(np.reshape(timings, (-1, 1)) - MARKS) / MARKS[1]).sum(axis=0)
    return counts


@cache
def hands(timed: bool) -> tuple[Array, Array, Array]:
    """Each hand's first weight, and its chance of each mark in a throw and in a hop."""
    if not timed:
        return np.ones(1), np.array([tally([PLAIN])]), np.array([tally([PLAIN])])
    evenly = [(n + 0.5) / ERRORS_TRIED for n in range(ERRORS_TRIED)]
    errors = [NormalDist().inv_cdf(share) for share in evenly]

    def marks(score: Callable[[float], int], period: int) -> Array:
        blind = tally([score(period * share) for share in evenly])
        trying = [tally([score(ms * error) for error in errors]) for ms in SPREADS_MS]
        return (
            np.array([row + lapse * (blind - row) for row, lapse in product(trying, LAPSES)]) / ERRORS_TRIED
        )

    throws = marks(lambda error: swing(SWING_MS / 4 + error)[1], SWING_MS)
    hops = marks(lambda error: hop_timing(BEAT_MS / 2 + (BEAT_MS / 2 + error) % BEAT_MS), BEAT_MS)
    return np.repeat([*SPREADS_MS.values()], len(LAPSES)).astype(float), throws, hops


def updated(marks: Array, seen: Sequence[float], trust: float) -> tuple[Array, Array]:
    """The logarithm of each hand's likelihood for this tally, and its chances of each mark after it.

    A hand counts for as much as `trust` moves (a Dirichlet prior), so someone unlike any is still learnt.
    """
    prior, log_gamma = trust * marks + 1e-6, np.vectorize(lgamma)
    return (log_gamma(prior + seen) - log_gamma(prior)).sum(axis=1), (trust * marks + seen) / (
        trust + sum(seen)
    )
