"""Many games at once, with NumPy.

Players never get in each other's way, so each plays alone to the finish, and the fewest turns win.
The classes are played from the last to the first: a player must get through each class once, and
once more for every fall into the cauldron from the class above. The order makes no difference to the
totals, and it lets a whole array of stones be thrown at one square.

Luck is the raw output of PCG64, which NumPy promises to keep the same for a seed. One draw decides
all the hopping of an attempt. A normal error is one of 65,536 equally likely values, which moves a
throw's chances by less than 1e-4.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games import checks
from games.errors import BadOption
from games.hopscotch.attempt import attempt
from games.hopscotch.courts import MARGIN, Court
from games.hopscotch.odds import AIMINGS, Chances, aim_for, class_chances, hopping_chances
from games.hopscotch.options import Options, read_options
from games.hopscotch.race import TEXT, Array, Racer, expected_throws
from games.hopscotch.skill import Skill

MAX_RESULTS = 30_000_000  # games times players
MAX_ATTEMPTS = 2_000_000_000  # expected, in all the games together
BATCH = 2**15  # games, and attempts, in hand at one time
FAR = 30_000  # mm: any stone further off is a miss all the same

Luck = NDArray[np.uint64]
Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]
Stage = Callable[[Luck], tuple[Flags, Flags]]  # for each attempt: completed? lost a class?


@dataclass(frozen=True, eq=False)
class Games:
    """A row for each game, and a column for each seat. The losers play on until they finish too."""

    turns: NDArray[np.uint32]
    throws: NDArray[np.uint32]  # attempts, at classes and at exams

    @property
    def winner(self) -> NDArray[np.intp]:
        """The seat that finishes first."""
        seats: NDArray[np.intp] = self.turns.argmin(axis=1)
        return seats

    @property
    def rounds(self) -> NDArray[np.uint32]:
        """The turns that the winner takes."""
        fewest: NDArray[np.uint32] = self.turns.min(axis=1)
        return fewest

    @property
    def level(self) -> Flags:
        """Which seats finish in the winner's round. With equal turns, they share the win."""
        seats: Flags = self.turns == self.rounds[:, None]
        return seats


def simulate(
    players: int = 2, games: int = 100_000, seed: int = 1, aiming: str = "best", **given: Any
) -> Games:
    """Games with the options of `new_game`, in which every stone is thrown and lands somewhere."""
    options = read_options({"players": players, **given})
    checks.one_of("aiming", aiming, AIMINGS)
    racers = [class_chances(options, skill, aiming) for skill in options.skills]
    _check(racers, games, seed)
    numbers = range(1, options.stages + 1)
    stages = {skill: [_stage(options, n, skill, aiming) for n in numbers] for skill in set(options.skills)}
    return _play([stages[skill] for skill in options.skills], games, seed)


def _check(racers: Sequence[Racer], games: int, seed: int) -> None:
    checks.whole("games", games, 1, MAX_RESULTS // len(racers))
    checks.whole("seed", seed, 0, 2**64 - 1)
    if games * sum(expected_throws(r.success, r.cauldron) for r in racers) > MAX_ATTEMPTS:
        raise BadOption(TEXT.message("too_much", limit=MAX_ATTEMPTS))


def _play(seats: Sequence[Sequence[Stage]], games: int, seed: int) -> Games:
    source = np.random.PCG64(seed)
    turns, throws = (np.zeros((games, len(seats)), np.uint32) for _ in range(2))
    for first in range(0, games, BATCH):
        size = min(BATCH, games - first)
        for seat, stages in enumerate(seats):
            tried, completed, falls = (np.zeros(size, np.int64) for _ in range(3))
            for number in range(len(stages), 0, -1):
                needed = falls + 1
                attempts, falls = _get_through(stages[number - 1], needed, source)
                tried += attempts
                completed += needed
            throws[first : first + size, seat] = tried
            turns[first : first + size, seat] = tried - completed + 1  # each failure ends a turn
    return Games(turns, throws)


def _get_through(stage: Stage, needed: Counts, source: np.random.PCG64) -> tuple[Counts, Counts]:
    """The attempts and the falls in each game, until the stage is completed as often as it needs.

    There is one long queue of attempts, and each game takes from it until it has had its successes.
    """
    wanted = needed.cumsum()
    attempts, falls = np.zeros_like(needed), np.zeros_like(needed)  # running totals, like `wanted`
    served = int(np.searchsorted(wanted, 0, "right"))
    tried = completed = fallen = 0
    while served < len(needed):
        size = min(BATCH, 2 * (int(wanted[-1]) - completed) * (tried + 1) // (completed + 1))
        succeeded, fell = stage(source.random_raw(size))
        successes = np.flatnonzero(succeeded)
        now = slice(served, int(np.searchsorted(wanted, completed + len(successes), "right")))
        last = successes[wanted[now] - (completed + 1)]
        attempts[now] = last + (tried + 1)
        falls[now] = fallen + (fell.cumsum()[last] if fell.any() else 0)
        served, tried, completed = now.stop, tried + size, completed + len(successes)
        fallen += int(np.count_nonzero(fell))
    return np.diff(attempts, prepend=0), np.diff(falls, prepend=0)


def _by_chances(chances: Chances, luck: Luck) -> tuple[Flags, Flags]:
    """The top 32 bits of the luck decide."""
    roll = (luck >> 32).astype(np.uint32)
    return roll < round(chances.success * 2**32), roll >= round((1 - chances.cauldron) * 2**32)


def _stage(options: Options, number: int, skill: Skill, aiming: str) -> Stage:
    one, aim = attempt(options, number, skill), aim_for(options, number, skill, aiming)
    hop = partial(_by_chances, hopping_chances(one))
    if one.throw is None or aim is None:
        return hop
    court, box = one.throw.court, one.throw.court.clean_box(one.throw.square)
    xs, ys = (
        np.rint(at + _errors() * spread).clip(-FAR, FAR).astype(np.int16)
        for at, spread in zip(aim, one.throw.spreads(aim), strict=True)
    )

    def throw_and_hop(luck: Luck) -> tuple[Flags, Flags]:
        bits = luck.view(np.int64)
        x, y = xs.take(bits & 0xFFFF), ys.take(bits >> 16 & 0xFFFF)
        clean = (box.left <= x) & (x <= box.right) & (box.near <= y) & (y <= box.far)
        round_safely, stepped_in = hop(luck)
        return clean & round_safely, (clean & stepped_in) | _in_cauldron(court, x, y)

    return throw_and_hop


def _in_cauldron(court: Court, x: NDArray[np.int16], y: NDArray[np.int16]) -> Flags:
    """`Court.in_arc`, for many stones."""
    inside = (y >= court.length + MARGIN) & court.has_cauldron
    long = np.flatnonzero(inside)
    across, beyond = x[long].astype(np.int64), y[long].astype(np.int64) - court.length
    inside[long] = across**2 + beyond**2 <= (court.radius - MARGIN) ** 2
    return inside


@cache
def _errors() -> Array:
    """The normal curve, cut into 65,536 equally likely errors: one for each value of 16 bits."""
    normal = NormalDist()
    return np.array([normal.inv_cdf((n + 0.5) / 2**16) for n in range(2**16)])
