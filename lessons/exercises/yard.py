"""Hopscotch throws in a notebook: the engine's chances for one throw."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from games import checks
from games.hopscotch import attempt, odds
from games.hopscotch.courts import SQUARES, START, Point, court
from games.hopscotch.fit import skill_with
from games.hopscotch.skill import MAX_SPREAD, MIN_SPREAD

COURT = court("aeroplane")


def throw_chances(square: int, spread: float, aim: Sequence[float] | None = None) -> odds.Landing:
    """`.clean`, `.line`, `.miss` and `.cauldron` on the aeroplane court. The usual aim is the middle.

    `spread` is lengthways, in mm for each metre thrown. It and the aim are taken to the nearest mm.
    """
    square = checks.whole("square", square, SQUARES[0], SQUARES[-1])
    x, y = COURT.centre(square) if aim is None else aim
    along = checks.whole("spread", round(spread), MIN_SPREAD, MAX_SPREAD)
    return _chances(square, along, Point(round(x), round(y)))


@lru_cache(maxsize=20_000)
def _chances(square: int, spread: int, aim: Point) -> odds.Landing:
    skill = skill_with(spread)
    return odds.throw_chances(attempt.Throw(COURT, square, START, skill.across, skill.along), aim)
