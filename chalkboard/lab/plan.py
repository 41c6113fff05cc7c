"""An experiment: one or two set-ups, what to measure, and how many games."""

from __future__ import annotations

from dataclasses import dataclass

from chalkboard.lab.bench import TEXT, Bench, Setup
from games.errors import Problem

LETTERS = "AB"
MIN_TRIALS = 30
SEEDS = range(2**32)
CPU_SECONDS = 300  # for one run on the page
HEADROOM = 2  # a run is accepted if it would end in time on a computer this many times slower


@dataclass(frozen=True)
class Plan:
    bench: Bench
    setups: tuple[Setup, ...]
    trials: int  # for each set-up
    measure: str = "wins"
    seat: int = 0  # whose wins are measured
    seed: int | None = None  # None: fresh luck for each run

    @property
    def game(self) -> str:
        return self.bench.name

    @property
    def seeds(self) -> list[int]:
        """B has luck of its own, since the verdict takes the two samples to be independent."""
        assert self.seed is not None
        return [self.seed + place * SEEDS.stop for place in range(len(self.setups))]

    @property
    def ceiling(self) -> int:
        """The page's limit on `trials`, if time were no object."""
        return min(map(self.bench.most, self.setups))

    @property
    def seconds(self) -> float:
        """For a game of each set-up, on a usual computer."""
        return sum(map(self.bench.seconds, self.setups))

    @property
    def most(self) -> int:
        """The page's limit on `trials`: as many as will end in time."""
        try:
            return min(self.ceiling, round_down(CPU_SECONDS / HEADROOM / self.seconds))
        except Problem:  # rules that cannot be played at all, as `check` will say
            return self.ceiling

    @property
    def measures(self) -> list[str]:
        """Those that mean the same in every set-up."""
        units = {self.bench.unit(setup) for setup in self.setups}
        scored = all(map(self.bench.scored, self.setups))
        return ["wins", *["length"] * (len(units) == 1), *["points"] * scored]

    @property
    def seats(self) -> int:
        """How many seats every set-up has."""
        return min(len(setup.bots) for setup in self.setups)


def round_down(games: float) -> int:
    """To its first digit: 4,761 becomes 4,000."""
    digits = str(int(games))
    return int(digits[0].ljust(len(digits), "0"))


def check(plan: Plan, untimed: int | None = None) -> None:
    """Raise a Problem if the plan cannot be run. With no limit on time, `untimed` times its ceiling can."""
    for letter, setup in zip(LETTERS, plan.setups, strict=False):
        try:
            plan.bench.check(setup)
        except Problem as problem:
            if len(plan.setups) == 1:
                raise
            raise Problem(TEXT.message("bad.setup", letter=letter, why=problem.reason)) from None
    if plan.measure not in plan.measures:
        raise Problem(plan.bench.message(f"bad.{plan.measure}"))
    if plan.seat >= plan.seats:
        raise Problem(TEXT.message("bad.seat", seat=plan.seat + 1))
    most = plan.ceiling * untimed if untimed else plan.most
    if most < MIN_TRIALS:
        raise Problem(plan.bench.message("bad.too_slow", low=MIN_TRIALS))
    if not MIN_TRIALS <= plan.trials <= most:
        key = "bad.time" if most < min(plan.trials, plan.ceiling) else "bad.size"
        raise Problem(TEXT.message(key, low=MIN_TRIALS, high=most, n=plan.trials))
