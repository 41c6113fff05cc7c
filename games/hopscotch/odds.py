"""Exact chances from the model of skill: of a throw, of an attempt, and of the best aim.

A stone stops on a whole millimetre. So the chance of a rectangle is a product of two normal
probabilities, and the cauldron is a stack of rectangles one millimetre high. Nothing is approximated.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from math import erfc, inf, isqrt, sqrt
from typing import NamedTuple

import numpy as np

from games import checks
from games.hopscotch.attempt import Attempt, Step, Throw, attempt
from games.hopscotch.courts import MARGIN, Box, Court, Point
from games.hopscotch.options import Options
from games.hopscotch.race import Array, Racer, expected_turns
from games.hopscotch.skill import Skill
from games.text import Catalog, Message

ODDS = Catalog(__file__, "odds")

AIMINGS = ("best", "middle")
OUT_OF_REACH = 9  # spreads; the engine's errors never come to so many
NO_SPREAD = 1e-9  # mm; stands in for 0, when the aim is at the thrower's feet


class Landing(NamedTuple):
    """The chances of one throw, in the order of `courts.RESULTS`."""

    clean: float
    line: float
    miss: float
    cauldron: float


class Chances(NamedTuple):
    """Of completing an attempt, and of losing a class by it."""

    success: float
    cauldron: float


def throw_chances(throw: Throw, aim: Point) -> Landing:
    clean, near = clean_chance(throw, aim), box_chance(throw, aim, throw.court.line_box(throw.square))
    cauldron = cauldron_chance(throw, aim)
    return Landing(clean, max(0.0, near - clean), max(0.0, 1 - near - cauldron), cauldron)


def clean_chance(throw: Throw, aim: Point) -> float:
    return box_chance(throw, aim, throw.court.clean_box(throw.square))


def box_chance(throw: Throw, aim: Point, box: Box) -> float:
    across, along = throw.spreads(aim)
    sideways = _between(box.left - aim.x, box.right - aim.x, across)
    return sideways * _between(box.near - aim.y, box.far - aim.y, along)


def _between(low: int, high: int, spread: float) -> float:
    """The chance that a normal error rounds to a whole number from `low` to `high`."""
    if high < 0:
        low, high = -high, -low  # the same by symmetry, and a tiny chance keeps its digits
    scale = sqrt(2) * (spread or NO_SPREAD)
    return (erfc((low - 0.5) / scale) - erfc((high + 0.5) / scale)) / 2


def cauldron_chance(throw: Throw, aim: Point) -> float:
    across, along = throw.spreads(aim)
    if not throw.court.has_cauldron or throw.court.length - aim.y > OUT_OF_REACH * along:
        return 0.0
    edges, reach = _strips(throw.court)
    sideways = _beyond(-reach - aim.x, across) - _beyond(reach - aim.x, across)
    return max(0.0, float(-np.diff(_beyond(edges - aim.y, along)) @ sideways))


def _beyond(limits: Array, spread: float) -> Array:
    """For each limit, the chance of a greater error."""
    scaled = limits / (sqrt(2) * (spread or NO_SPREAD))
    return np.fromiter(map(erfc, scaled.tolist()), np.float64) / 2


@cache
def _strips(court: Court) -> tuple[Array, Array]:
    """The inside of the arc, as strips: the edges between them, and how far each reaches to the side."""
    radius = court.radius - MARGIN
    starts = {isqrt(radius**2 - beyond**2): beyond for beyond in range(radius, MARGIN - 1, -1)}
    edges = [*reversed(starts.values()), radius + 1]
    return np.array(edges) + court.length - 0.5, np.array([*reversed(starts)]) + 0.5


def steps_chances(steps: Iterable[Step]) -> Chances:
    """For these steps, taken in turn until the first fault."""
    standing, cauldron = 1.0, 0.0
    for step in steps:
        cauldron += standing * step.cauldron
        standing *= 1 - step.fault
    return Chances(standing, cauldron)


@lru_cache(maxsize=1024)
def hopping_chances(one: Attempt) -> Chances:
    """For the whole way round, once the stone is in."""
    return steps_chances(one.steps)


def attempt_chances(one: Attempt, aim: Point | None) -> Chances:
    """For the throw and the hopping together. An exam has no throw, and so no aim."""
    hopping = hopping_chances(one)
    if one.throw is None or aim is None:
        return hopping
    clean = clean_chance(one.throw, aim)
    return Chances(clean * hopping.success, cauldron_chance(one.throw, aim) + clean * hopping.cauldron)


def aim_for(options: Options, stage: int, skill: Skill, aiming: str) -> Point | None:
    if attempt(options, stage, skill).throw is None:
        return None
    if checks.one_of("aiming", aiming, AIMINGS) == "middle":
        return options.layout.centre(stage)
    return best_aim(options, stage, skill)


@lru_cache(maxsize=256)
def class_chances(options: Options, skill: Skill, aiming: str = "best") -> Racer:
    """`.success` and `.cauldron` for each class and then each exam, ready for `expected_turns` or `race`."""
    stages = range(1, options.stages + 1)
    each = [attempt_chances(attempt(options, n, skill), aim_for(options, n, skill, aiming)) for n in stages]
    return Racer([chances.success for chances in each], [chances.cauldron for chances in each])


def turns_with_aim(options: Options, stage: int, skill: Skill, aim: Point) -> float:
    """The turns that a whole game takes on average, with this aim in one class and the best in the rest."""
    best = class_chances(options, skill)
    success, cauldron = list(best.success), list(best.cauldron)
    success[stage - 1], cauldron[stage - 1] = attempt_chances(attempt(options, stage, skill), aim)
    return expected_turns(success, cauldron)


def best_aim(options: Options, stage: int, skill: Skill) -> Point:
    """The aim that makes the game shortest, in turns, on average. It ignores how the others stand."""
    return _best(options, stage, skill)[0]


@lru_cache(maxsize=4096)
def _best(options: Options, stage: int, skill: Skill) -> tuple[Point, float]:
    """The best aim, and the turns lost on the way from this class to the next.

    Every game passes from each class to the next, so each such passage can be made shortest by itself.
    The search walks downhill from the middle of the square, in ever shorter strides.
    """
    one = attempt(options, stage, skill)
    below = _best(options, stage - 1, skill)[1] if stage > 1 else 0.0

    @cache
    def lost(aim: Point) -> float:
        success, cauldron = attempt_chances(one, aim)
        return (1 - success + cauldron * below) / success if success else inf

    aim, stride = options.layout.centre(stage), 32
    while stride:
        x, y = aim
        around = (Point(x, y - stride), Point(x, y + stride), Point(x - stride, y), Point(x + stride, y))
        better = min(around, key=lost)
        if lost(better) < lost(aim) * (1 - 1e-12) - 1e-12:
            aim = better
        else:
            stride //= 2
    return aim, lost(aim)


def where_to_aim(throw: Throw, aim: Point) -> Message:
    """An aim in words, to the nearest centimetre."""
    middle = throw.court.centre(throw.square)
    further, right = round((aim.y - middle.y) / 10), round((aim.x - middle.x) / 10)
    along = ODDS.message("aim.beyond" if further > 0 else "aim.short", cm=abs(further))
    side = ODDS.message("aim.right" if right > 0 else "aim.left", cm=abs(right))
    key = "both" if further and right else "along" if further else "side" if right else "middle"
    return ODDS.message(f"aim.{key}", along=along, side=side)
