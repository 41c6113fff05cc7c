"""An experiment: one or two set-ups, what to measure, and how many games."""

from __future__ import annotations

from dataclasses import dataclass

from games.errors import Problem
from games.text import Catalog
from lessons.lab.benches import BENCHES, Bench, Setup

TEXT = Catalog(__file__, "lab")
LETTERS = "AB"
MIN_TRIALS = 30
SEEDS = range(2**32)


@dataclass(frozen=True)
class Plan:
    game: str
    setups: tuple[Setup, ...]
    trials: int  # for each set-up
    measure: str = "wins"
    seat: int = 0  # whose wins are measured
    seed: int | None = None  # None: fresh luck for each run

    @property
    def bench(self) -> Bench:
        return BENCHES[self.game]

    @property
    def seeds(self) -> list[int]:
        """B has luck of its own, since the verdict takes the two samples to be independent."""
        assert self.seed is not None
        return [self.seed + place * len(SEEDS) for place in range(len(self.setups))]

    @property
    def most(self) -> int:
        """The page's limit on `trials`."""
        return min(map(self.bench.most, self.setups))

    @property
    def measures(self) -> list[str]:
        """Those that mean the same in every set-up."""
        units = {self.bench.unit(setup) for setup in self.setups}
        return ["wins", *["length"] * (len(units) == 1), *["points"] * (units == {"round"})]

    @property
    def seats(self) -> int:
        """How many seats every set-up has."""
        return min(len(setup.bots) for setup in self.setups)


def check(plan: Plan, size: int = 1) -> None:
    """Raise a Problem if the plan cannot be run, where `size` times the page's limit is allowed."""
    for letter, setup in zip(LETTERS, plan.setups, strict=False):
        try:
            plan.bench.check(setup)
        except Problem as problem:
            if len(plan.setups) == 1:
                raise
            raise Problem(TEXT.message("bad.setup", letter=letter, why=problem.reason)) from None
    if plan.measure not in plan.measures:
        raise Problem(TEXT.message(f"bad.{plan.measure}"))
    if plan.seat >= plan.seats:
        raise Problem(TEXT.message("bad.seat", seat=plan.seat + 1))
    if not MIN_TRIALS <= plan.trials <= plan.most * size:
        raise Problem(TEXT.message("bad.size", low=MIN_TRIALS, high=plan.most * size, n=plan.trials))
