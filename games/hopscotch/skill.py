"""The model of skill: every figure that the game, the bots, the odds and the simulation share.

It is a model, not a measurement. A stone stops at the aim plus two independent normal errors, sideways
and lengthways, whose spreads (standard deviations) grow in proportion to the distance thrown. Each
landing of a foot has a small chance of a fault. Harder tasks multiply these.

The link `/hopscotch?across=50&along=70` opens a game in which the player has those two spreads.
Add `&slip=15` to set the third figure too; left out, it is the `steady` player's.

Saved games depend on these figures, so changing one is a change of rules: see docs/architecture.md.
"""

from __future__ import annotations

from dataclasses import dataclass

STONE_RADIUS = 40  # mm: a shoe-polish tin
CHALK_WIDTH = 20  # mm
STAND_BACK = 500  # mm from the thrower to the start line


@dataclass(frozen=True)
class Skill:
    """Whole numbers, and the smaller the better."""

    across: int  # the sideways spread, in mm for each metre from the thrower to the aim
    along: int  # the lengthways spread, likewise
    slip: int = 15  # faults in 1,000 ordinary landings


SKILLS = {
    "beginner": Skill(across=75, along=105, slip=30),
    "steady": Skill(across=50, along=70, slip=15),
    "expert": Skill(across=30, along=42, slip=6),
}
MIN_SPREAD, MAX_SPREAD = 1, 1000
MAX_SLIP = 100

# What multiplies both spreads of a throw.
THROW_FACTORS = {"blind_throw": 1.6, "backwards": 1.8}

# The chance of a fault in one step, as a multiple of `slip`.
STEP_FACTORS = {"hop": 1.0, "kick": 1.0, "turn": 2.0, "pick": 1.5}
# What multiplies that again.
HOP_FACTORS = {
    "walking": 0.5,
    "one_sided": 1.3,  # the same foot all the way
    "feet_together": 1.3,
    "every_other": 2.0,
    "blind_hop": 3.0,
    "backwards": 2.0,
}
RESTED = 0.5  # for landing on both feet at a break, a turn from heaven, and a kick after a nudge

# Further ways to fail, each with its own chance in every step, as a multiple of `slip`.
STRAY_KICK = 1.0
LAUGH = 1.0
DROPS = {"toe": 2.0, "head": 1.5, "hand": 0.7}

SHUFFLE_SHARE = 0.3  # of bad landings, those that are an extra step; the rest are on a line
CAULDRON_SHARE = 0.2  # of bad landings and stray kicks in the row beside a cauldron, those that go in
MAX_FAULT = 0.9  # however many factors pile up

# A move may say how well it was timed, from 0 to 100. PLAIN, or saying nothing, is the model as above.
PLAIN, PERFECT = 50, 100
SPREAD_TIMING = (2.2, 0.55)  # the factor at 0 and at PERFECT; straight lines join each to 1 at PLAIN
FAULT_TIMING = (12.0, 0.1)


def timed(timing: int, factors: tuple[float, float]) -> float:
    """What this timing multiplies a spread or a chance by."""
    worst, best = factors
    return 1 + ((best if timing > PLAIN else worst) - 1) * abs(timing - PLAIN) / PLAIN
